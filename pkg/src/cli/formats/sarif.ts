import { createHash } from "node:crypto";
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Sarif from "sarif";
import { version } from "../../../../package.json";
import { portablePath } from "../../node/portable-path";
import type { Location, PolicyInfo, Result } from "../../types";
import { prettyJson, printable } from "../output/print";
import { clipped, exemptionText } from "../output/words";
import { details, headline, levelOf, placeOf, problemLevel, type Run, repositoryRoot } from "./run";

const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";
/** GitHub's limit. */
const LONGEST_DESCRIPTION = 1000;
/** Within the range that GitHub shows under each name. */
const SECURITY_SEVERITIES = new Map(Object.entries({ critical: "9.5", high: "8.0", medium: "5.5", low: "2.0" }));

export function sarif(run: Run): string {
  const root = repositoryRoot();
  // A host could show a pass as an alert.
  const findings = run.results.filter((result) => result.verdict !== "pass");
  const ruleIndexes = new Map([...new Set(findings.map((result) => result.policy))].map((id, index) => [id, index]));
  const fingerprint = fingerprinter(root);
  const rules = [...ruleIndexes.keys()].map((id) => ruleOf(id, run.policies.get(id)));
  const results = findings.map((result) => ({
    ruleId: result.policy,
    ruleIndex: ruleIndexes.get(result.policy),
    ...resultOf(result, run, root),
    partialFingerprints: fingerprint(result),
  }));
  const toolExecutionNotifications = run.problems.map((problem) => ({
    level: problemLevel(problem),
    descriptor: problem.kind && { id: problem.kind },
    message: messageOf(printable(problem.message)),
    locations: problem.location.file ? [locationOf(problem.location, root)] : undefined,
  }));
  const log: Sarif.Log = {
    $schema: SCHEMA,
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Bylaw", semanticVersion: version, rules } },
        invocations: [{ executionSuccessful: run.summary.errors === 0, toolExecutionNotifications }],
        columnKind: "utf16CodeUnits",
        results,
        properties: { summary: run.summary },
      },
    ],
  };
  return prettyJson(log);
}

function ruleOf(id: string, policy: PolicyInfo | undefined): Sarif.ReportingDescriptor {
  const title = policy?.displayName || id;
  const description = policy?.description?.trim() || title;
  const securitySeverity = SECURITY_SEVERITIES.get(policy?.severity?.toLowerCase() ?? "");
  return {
    id,
    shortDescription: { text: clipped(plainText(title), LONGEST_DESCRIPTION) },
    fullDescription: { text: clipped(plainText(description), LONGEST_DESCRIPTION) },
    help: messageOf(policy?.fix ? `${description}\nFix: ${policy.fix.trim()}` : description),
    defaultConfiguration: { level: policy?.effect?.startsWith("deny") ? "error" : "warning" },
    properties: securitySeverity ? { tags: ["security"], "security-severity": securitySeverity } : undefined,
  };
}

function resultOf(result: Result, run: Run, root: string): Sarif.Result {
  const { verdict, effect, blocking, baselined, exemption, resource } = result;
  // `open` is SARIF's word for a question that the tool could not decide. It allows no level.
  const isOpen = verdict === "unknown" && !blocking;
  const baselineState = baselined || exemption ? "unchanged" : "new";
  const relatedLocations = result.reasons
    .filter((reason) => reason.location.file)
    .map(({ location, text }, id) => ({ id, ...locationOf(location, root), message: messageOf(printable(text)) }));
  return {
    kind: isOpen ? "open" : "fail",
    level: isOpen ? "none" : levelOf(result),
    message: messageOf([headline(result), ...details(result, run)].join("\n")),
    locations: [
      { ...locationOf(placeOf(result), root), logicalLocations: [{ name: resource.name, kind: "resource" }] },
    ],
    relatedLocations: relatedLocations.length > 1 ? relatedLocations : undefined,
    suppressions: exemption ? [suppressionOf(exemption, result, root)] : [],
    baselineState: run.summary.baselined === undefined ? undefined : baselineState,
    properties: { verdict, effect, blocking },
  };
}

function suppressionOf(exemption: NonNullable<Result["exemption"]>, result: Result, root: string): Sarif.Suppression {
  const { location } = exemption;
  return {
    kind: location?.file === result.location.file ? "inSource" : "external",
    justification: exemptionText(exemption),
    location: location && locationOf(location, root),
  };
}

function locationOf({ file, line = 1, column }: Location, root: string): Sarif.Location {
  const path = portablePath(root, file);
  // Only a file on another drive has no relative path.
  const uri = isAbsolute(path) ? pathToFileURL(path).href : path.split("/").map(encodeURIComponent).join("/");
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line, startColumn: column } } };
}

/** A fingerprint is made of names alone, so it holds no line and no value. Namesakes are numbered. */
function fingerprinter(root: string): (result: Result) => Record<string, string> {
  const seen = new Map<string, number>();
  return (result) => {
    const { resource, policy, assignment, referenceId, verdict } = result;
    const file = portablePath(root, result.location.file);
    const names = [file, resource.name, resource.type, resource.parent, policy, assignment, referenceId, verdict];
    const key = JSON.stringify(names.map((name) => name ?? "")).normalize();
    const digest = createHash("sha256").update(key).digest("hex").slice(0, 32);
    const number = (seen.get(digest) ?? 0) + 1;
    seen.set(digest, number);
    // GitHub reads only the second, and would otherwise make its own from the source text.
    return { "bylawFinding/v1": `${digest}:${number}`, primaryLocationLineHash: `${digest}:${number}` };
  };
}

function messageOf(text: string): { text: string } {
  return { text: plainText(text) };
}

/** In a message, `{0}` is a placeholder and `[text](target)` is a link. */
function plainText(text: string): string {
  return text.replace(/[{}]/g, "$&$&").replaceAll("](", "] (");
}
