import { signal } from "@preact/signals";
import type { Summary } from "bylaw";
import { useEffect, useMemo } from "preact/hooks";
import { Message, ProblemHelp } from "../engine-text";
import { Icon, type IconName } from "../icon";
import { kindOf, type ProblemKind } from "../problem-kind";
import { opened, reveal, view } from "../state";
import { FixAll } from "./fix";
import { type Outcome, outcome, stale } from "./outcome";
import { counted, LocationLink } from "./parts";
import { ResourceDetail } from "./resource-detail";
import { ResultDetail } from "./result-detail";
import { RowList } from "./row-list";
import { type Row, resourceRows, resultRows, VERDICTS, type Verdict } from "./rows";
import type { ListedProblem } from "./worker-api";

const TABS = ["Results", "Resources"] as const;
const PROBLEMS_SHOWN = 50;
const TYPES_SHOWN = 5;
/** The gravest first. */
const PROBLEM_LABELS: Record<ProblemKind, string> = { error: "Error", gap: "Gap", warning: "Warning" };

const tab = signal<(typeof TABS)[number]>("Results");
const search = signal("");
const only = signal<Verdict | undefined>(undefined);
const chosenKeys = signal<{ Results?: string; Resources?: string }>({});

opened.subscribe(() => {
  tab.value = "Results";
  search.value = "";
  only.value = undefined;
  chosenKeys.value = {};
});

/** It says "pass" only if everything was read and something was judged. */
function headline({ summary, problems }: Outcome): [IconName, string] {
  const errors = problems.filter(({ severity }) => severity === "error").length;
  if (!summary) return ["warning", `Not checked: ${counted(errors, "error")}`];
  if (errors > 0) return ["warning", `Not fully checked: ${counted(errors, "error")}`];
  if (summary.blocking > 0) return ["fail", "Deployment blocked"];
  const isOpen = summary.unknown + summary.notEvaluated + problems.length > 0;
  if (summary.fail > 0) return ["fail", isOpen ? "Fails, and may block" : "Fails, but does not block"];
  if (summary.gaps > 0) return ["unknown", `Not fully checked: ${counted(summary.gaps, "gap")}`];
  if (summary.unknown > 0) return ["unknown", "Undecided"];
  if (summary.pass + summary.exempt === 0) return ["not-applicable", "Nothing was judged"];
  if (summary.notEvaluated > 0) return ["unknown", `${counted(summary.notEvaluated, "policy", "policies")} not judged`];
  if (isOpen) return ["unknown", `No failures, but ${counted(problems.length, "warning")}`];
  return summary.exempt > 0 ? ["exempt", "No failures"] : ["pass", "Everything passes"];
}

function Status({ current }: { current: Outcome | undefined }) {
  const [icon, text] = current ? headline(current) : (["recent", "Starting the evaluator…"] as const);
  return (
    <p class={`status ${icon}`} role="status">
      <Icon name={icon} />
      {text}
      <span class="visually-hidden">
        {current?.summary && `: ${current.summary.fail} fail, ${current.summary.unknown} unknown`}
      </span>
    </p>
  );
}

function VerdictFilters({ rows }: { rows: Row[] }) {
  return (
    <div class="filters">
      {(Object.keys(VERDICTS) as Verdict[]).map((verdict) => {
        const count = rows.filter((row) => row.verdict === verdict).length;
        const pressed = only.value === verdict;
        if (count === 0 && !pressed) return null;
        return (
          <button
            key={verdict}
            type="button"
            class={`quiet ${verdict}`}
            aria-pressed={pressed}
            onClick={() => (only.value = pressed ? undefined : verdict)}
          >
            <Icon name={verdict} />
            {count.toLocaleString("en")} {VERDICTS[verdict].toLowerCase()}
          </button>
        );
      })}
    </div>
  );
}

function Problems({ problems }: { problems: ListedProblem[] }) {
  const gravestFirst = Object.keys(PROBLEM_LABELS).flatMap((kind) => problems.filter((it) => kindOf(it) === kind));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <ul class="problems" aria-label="Problems" tabIndex={0}>
      {gravestFirst.slice(0, PROBLEMS_SHOWN).map((problem, index) => (
        <li key={index} class={kindOf(problem)}>
          <strong>{PROBLEM_LABELS[kindOf(problem)]}</strong>
          <Message text={problem.message} />
          <LocationLink location={problem.location} list={problem.list} />
          <ProblemHelp problem={problem} />
        </li>
      ))}
      {problems.length > PROBLEMS_SHOWN && <li>and {problems.length - PROBLEMS_SHOWN} more</li>}
    </ul>
  );
}

function Uncovered({ summary: { uncovered, uncoveredTypes, resources } }: { summary: Summary }) {
  if (uncovered === 0) return null;
  const commonestFirst = Object.entries(uncoveredTypes).sort(([, a], [, b]) => b - a);
  const types = commonestFirst.slice(0, TYPES_SHOWN).map(([type, count]) => `${type} (${count})`);
  if (commonestFirst.length > TYPES_SHOWN)
    types.push(`and ${counted(commonestFirst.length - TYPES_SHOWN, "more type")}`);
  return (
    <p class="uncovered">
      No policy applies to {uncovered.toLocaleString("en")} of {counted(resources, "resource")}: {types.join(", ")}
    </p>
  );
}

function Nothing({ current, filtered }: { current: Outcome; filtered: boolean }) {
  if (filtered) return <p class="empty">Nothing matches the filter.</p>;
  if (current.problems.some(({ severity }) => severity === "error")) {
    return <p class="empty">The results come back as soon as the errors are fixed.</p>;
  }
  const missing = current.resources?.length ? "Write a policy, choose a bundled pack" : "Add a document with resources";
  return (
    <p class="empty">
      {missing}, or{" "}
      <button type="button" class="link" onClick={() => (view.value = "gallery")}>
        start from an example
      </button>
      .
    </p>
  );
}

function wordsOf(row: Row): string {
  if ("resource" in row) return `${row.resource.name} ${row.resource.type} ${row.resource.location.file}`;
  const { resource, policy, message, location } = row.result;
  return `${resource.name} ${resource.parent ?? ""} ${resource.type} ${location.file} ${policy} ${message}`;
}

function choose(row: Row, enter: boolean): void {
  chosenKeys.value = { ...chosenKeys.value, [tab.value]: row.key };
  reveal("result" in row ? row.result.location : row.resource.location, "documents", enter);
}

function Browser({ current, all }: { current: Outcome; all: Row[] }) {
  const judged = Boolean(current.results);
  const rows = useMemo(() => {
    const wanted = search.value.trim().toLowerCase();
    const ofVerdict = only.value && judged ? all.filter(({ verdict }) => verdict === only.value) : all;
    return wanted ? ofVerdict.filter((row) => wordsOf(row).toLowerCase().includes(wanted)) : ofVerdict;
  }, [all, search.value, only.value]);
  const chosenKey = chosenKeys.value[tab.value];
  const chosen = rows.find(({ key }) => key === chosenKey) ?? rows[0];

  // The first row stays chosen when an edit changes its verdict, and with that its place.
  useEffect(() => {
    if (!chosen || chosenKey) return;
    chosenKeys.value = { ...chosenKeys.value, [tab.value]: chosen.key };
    const untouched = current.input === opened.peek().workspace && !document.querySelector(".code-editor:focus-within");
    if (untouched) choose(chosen, false);
  }, [chosen, chosenKey]);

  if (!chosen) return <Nothing current={current} filtered={all.length > 0} />;
  return (
    <div class="browser">
      <RowList key={tab.value} label={tab.value} rows={rows} chosen={chosen} judged={judged} onChoose={choose} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section key={chosen.key} class="detail" aria-label="Details" tabIndex={0}>
        {"result" in chosen ? (
          <ResultDetail current={current} result={chosen.result} />
        ) : (
          <ResourceDetail current={current} resource={chosen.resource} withValue={tab.value === "Resources"} />
        )}
      </section>
    </div>
  );
}

function Contents() {
  const current = outcome.value;
  const all = tab.value === "Results" ? resultRows.value : resourceRows.value;
  return (
    <>
      <div class="outcome-bar">
        <Status current={current} />
        <p class="checking">Checking…</p>
        {current?.results && <VerdictFilters rows={all} />}
        {current && <FixAll current={current} />}
        <input
          type="search"
          aria-label="Filter"
          placeholder="Filter"
          value={search.value}
          onInput={(event) => (search.value = event.currentTarget.value)}
        />
        <div class="switch">
          {TABS.map((name) => (
            <button key={name} type="button" aria-pressed={tab.value === name} onClick={() => (tab.value = name)}>
              {name}
            </button>
          ))}
        </div>
      </div>
      {current && current.problems.length > 0 && <Problems problems={current.problems} />}
      {current?.summary && <Uncovered summary={current.summary} />}
      {current && <Browser current={current} all={all} />}
    </>
  );
}

// The same element each time, so that going stale on a keystroke does not draw the lists again.
const contents = <Contents />;

export function Results() {
  return (
    <section class="outcome" aria-label="Outcome" aria-busy={stale.value}>
      {contents}
    </section>
  );
}
