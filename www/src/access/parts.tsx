import type { Binding, Decision, Location, Problem } from "bylaw";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Message, ProblemHelp } from "../engine-text";
import { flagsIn } from "../flags";
import { Icon, type IconName } from "../icon";
import { kindOf } from "../problem-kind";
import { COLUMNS, type Column, exceptionsIn, HEADINGS, isAnyone, nameIn } from "./names";
import { type Side, showFiles, showLine } from "./state";

const PAGE = 50;

export const DECISIONS: Record<Decision, { label: string; tone: string; icon: IconName }> = {
  allow: { label: "Allowed", tone: "pass", icon: "pass" },
  "explicit-deny": { label: "Denied by a rule", tone: "fail", icon: "fail" },
  "implicit-deny": { label: "Not granted", tone: "", icon: "not-applicable" },
  conditional: { label: "Conditional", tone: "unknown", icon: "warning" },
  unknown: { label: "Unknown", tone: "unknown", icon: "unknown" },
};

export function DecisionBadge({ decision }: { decision: Decision }) {
  const { label, tone, icon } = DECISIONS[decision];
  return (
    <span class={`badge ${tone}`}>
      <Icon name={icon} />
      {label}
    </span>
  );
}

export function Choice<T extends string>(props: {
  label: string;
  options: Record<T, string>;
  value: T;
  onChoose(value: T): void;
}) {
  return (
    <fieldset class="access-choice" aria-label={props.label}>
      {(Object.keys(props.options) as T[]).map((value) => (
        <button key={value} type="button" aria-pressed={value === props.value} onClick={() => props.onChoose(value)}>
          {props.options[value]}
        </button>
      ))}
    </fieldset>
  );
}

export function Empty({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="access-empty">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

/** A long list, a page at a time. */
export function Paged<T>({ items, children }: { items: T[]; children(shown: T[]): ComponentChildren }) {
  const [count, setCount] = useState(PAGE);
  return (
    <>
      {children(items.slice(0, count))}
      {items.length > count && (
        <button type="button" class="access-more" onClick={() => setCount(count * 4)}>
          Show more ({items.length - count} left)
        </button>
      )}
    </>
  );
}

function Place({ location, version }: { location: Location; version: Side }) {
  if (!location.file) return null;
  return (
    <button type="button" class="link" onClick={() => showLine(location, version)}>
      {location.file}
      {location.line && `:${location.line}`}
      {version === "earlier" && " (earlier)"}
    </button>
  );
}

export function Problems(props: { title: string; problems: Problem[]; version?: Side }) {
  const { title, problems, version = "documents" } = props;
  if (problems.length === 0) return null;
  return (
    <div class={`access-problems ${problems.some((it) => it.severity === "error") ? "error" : ""}`} role="status">
      <strong>
        <Icon name="warning" />
        {title}
      </strong>
      <Paged items={problems}>
        {(shown) => (
          <ul>
            {shown.map((problem, index) => (
              <li key={index}>
                <Message text={`${kindOf(problem)}: ${problem.message}`} />{" "}
                <Place location={problem.location} version={version} />
                <ProblemHelp problem={problem} />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </div>
  );
}

export function Needs({ needs }: { needs: string[] }) {
  if (needs.length === 0) return null;
  return (
    <div class="access-needs">
      <span class="eyebrow">Depends on</span>
      <ul>
        {needs.map((need) => (
          <li key={need}>
            <Message text={need} />
          </li>
        ))}
      </ul>
      {needs.flatMap(flagsIn).some((flag) => flag === "--roles" || flag === "--groups") && (
        <button type="button" class="link" onClick={() => showFiles("roles")}>
          Add them under Roles and groups
        </button>
      )}
    </div>
  );
}

/** A long name wraps at its punctuation. */
function Breakable({ text }: { text: string }) {
  return <>{text.split(/(?<=[/:.@(])/).flatMap((part, index) => [part, <wbr key={index} />])}</>;
}

function Cell({ column, binding }: { column: Column; binding: Binding }) {
  const exceptions = exceptionsIn(column, binding);
  const { condition, conditional } = binding;
  return (
    <td data-label={HEADINGS[column]}>
      <div>
        <code>
          <Breakable text={nameIn(column, binding)} />
        </code>{" "}
        {column === "principal" && isAnyone(binding.principal) && <span class="badge fail">anyone</span>}
        {exceptions.length > 0 && <Note word="except" text={exceptions.join(", ")} />}
        {column === "role" && condition && <Note word="if" text={condition.expression} />}
        {column === "role" && conditional && <Note word="may not be deployed:" text={conditional} />}
      </div>
    </td>
  );
}

function Note({ word, text }: { word: string; text: string }) {
  return (
    <p class="access-note">
      <b>{word}</b> <Breakable text={text} />
    </p>
  );
}

export function BindingTable({ bindings, versionOf }: { bindings: Binding[]; versionOf?(binding: Binding): Side }) {
  if (bindings.length === 0) return null;
  return (
    <Paged items={bindings}>
      {(shown) => (
        <table class="access-table">
          <thead>
            <tr>
              <th>Effect</th>
              {COLUMNS.map((column) => (
                <th key={column}>{HEADINGS[column]}</th>
              ))}
              <th>Source</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((binding, index) => (
              <tr key={index}>
                <td data-label="Effect">
                  <span class={binding.effect === "deny" ? "badge fail" : "badge"}>{binding.effect}</span>
                </td>
                {COLUMNS.map((column) => (
                  <Cell key={column} column={column} binding={binding} />
                ))}
                <td data-label="Source">
                  <Place location={binding.location} version={versionOf?.(binding) ?? "documents"} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Paged>
  );
}
