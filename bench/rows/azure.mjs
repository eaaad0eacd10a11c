import { compare } from "../figures.mjs";
import { writeEstate } from "../inputs/azure.mjs";
import { medianOf, takeTurns, timeProcess, timeProgram, verify } from "../measure.mjs";
import { regorus } from "../peers.mjs";

/** The two differ on details of the language. Much less agreement than this means that they had different work. */
const LEAST_AGREEMENT = 0.5;

/** @type {import("../figures.mjs").Row} */
export const azure = {
  name: "azure",
  runs: 5,
  measure(setting) {
    const { label, command } = regorus();
    const { definitions, aliases, resources } = writeEstate(setting);
    const samples = takeTurns(setting.runs, {
      bylaw: () => timeProgram("azure.mjs", [setting.scratch]).output,
      baseline: () => timeProcess(command, [setting.scratch]).output,
    });

    const [[ours], [theirs]] = [samples.bylaw, samples.baseline];
    const found = new Set(ours.findings.map(String));
    const shared = theirs.findings.filter((/** @type {unknown} */ pair) => found.has(String(pair))).length;
    verify(ours.resources >= resources && ours.errors === 0, `Bylaw did not judge all ${resources} resources`);
    verify(theirs.resources === resources, `regorus did not judge all ${resources} resources`);
    verify(shared > LEAST_AGREEMENT * Math.max(found.size, theirs.findings.length), `only ${shared} findings agree`);
    const aliasesMs = Math.round(medianOf(samples.baseline, ({ aliasesMs }) => aliasesMs));
    return {
      peer: label,
      figures: [
        compare(
          `${definitions} definitions, per resource`,
          "ms",
          samples,
          ({ checkMs }) => checkMs / resources,
          1 / 15,
        ),
        compare("Loading them and the aliases", "ms", samples, ({ loadMs }) => loadMs, 1),
      ],
      notes: [
        `Both have the same definitions, parameter values, context, ${aliases} aliases and ${resources} resources. They share ${shared} findings.`,
        `Bylaw evaluates ${ours.policies} definitions: ${found.size} findings and ${ours.undecided} unknowns, with reasons, as JavaScript objects.`,
        `regorus compiles ${theirs.policies}: ${theirs.findings.length} findings, kept in Rust, and ${theirs.errors} errors. The aliases take ${aliasesMs} ms of its loading.`,
        `regorus ignores modes and applicability, and stops at each of ${theirs.undecided} searches for a related resource, which Bylaw makes.`,
      ],
    };
  },
};
