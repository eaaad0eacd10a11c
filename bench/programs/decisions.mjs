// usage: decisions.mjs bylaw|peer CASES
import { readFileSync } from "node:fs";
import { loadBylaw, requirePeer } from "./packages.mjs";

/** @typedef {import("../../pkg/src/index").AwsSimulationInput} Input */

const TIMED_PASSES = 3;
/** @type {Record<string, string>} */
const DECISIONS = { Allowed: "allow", ExplicitlyDenied: "explicit-deny", ImplicitlyDenied: "implicit-deny" };

/** @param {Input[]} inputs */
function bylaw(inputs) {
  const { simulateAws } = loadBylaw();
  return async () => inputs.map((input) => simulateAws(input).decision);
}

/** @param {Input[]} inputs */
function peer(inputs) {
  const { runSimulation } = requirePeer("@cloud-copilot/iam-simulate");
  const simulations = inputs.map(simulationOf);
  return async () => {
    const decisions = [];
    for (const simulation of simulations)
      decisions.push(DECISIONS[(await runSimulation(simulation, {})).overallResult]);
    return decisions;
  };
}

/** @param {Input} input */
function simulationOf({ request: { principal, action, resource, resourceAccount, context = {} }, policies }) {
  /** @param {readonly object[]} documents */
  const named = (documents = []) => documents.map((policy, index) => ({ name: `policy${index}`, policy }));
  /** @param {readonly (readonly object[])[]} levels */
  const byLevel = (levels = []) =>
    levels.map((level, index) => ({ orgIdentifier: `ou-${index}`, policies: named(level) }));
  return {
    request: { principal, action, resource: { resource, accountId: resourceAccount }, contextVariables: context },
    identityPolicies: named(policies.identity),
    resourcePolicy: policies.resource,
    sessionPolicy: policies.session,
    permissionBoundaryPolicies: policies.boundary && named([policies.boundary]),
    serviceControlPolicies: byLevel(policies.scp),
    resourceControlPolicies: byLevel(policies.rcp),
  };
}

const [side, path = ""] = process.argv.slice(2);
const cases = readFileSync(path, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const decideAll = (side === "bylaw" ? bylaw : peer)(cases.map(({ request, policies }) => ({ request, policies })));

// The first pass also loads what each side loads lazily.
const decisions = await decideAll();
const start = performance.now();
for (let pass = 0; pass < TIMED_PASSES; pass++) await decideAll();
const microseconds = ((performance.now() - start) * 1000) / (TIMED_PASSES * cases.length);

const expected = cases.filter(({ expected }, index) => decisions[index] === expected).length;
console.log(JSON.stringify({ microseconds, cases: cases.length, expected }));
