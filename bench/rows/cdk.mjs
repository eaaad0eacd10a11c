import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { figure } from "../figures.mjs";
import { medianOf, takeTurns, timeProgram, verify } from "../measure.mjs";
import { npmPeer } from "../peers.mjs";

const RESOURCES = 400;
// The CDK's own validation takes seconds, which would drown both plugins.
const env = { CDK_VALIDATION: "false", CDK_DISABLE_CLI_TELEMETRY: "true", AWS_EC2_METADATA_DISABLED: "true" };

/** @type {import("../figures.mjs").Row} */
export const cdk = {
  name: "cdk",
  runs: 5,
  measure({ scratch, runs }) {
    const { label } = npmPeer("cdk-nag");
    /** @param {string} plugin */
    const synth = (plugin) => () =>
      timeProgram("synth.mjs", [plugin, mkdtempSync(join(scratch, plugin))], { env, statuses: [0, 1] }).output;
    const samples = takeTurns(runs, { none: synth("none"), nag: synth("nag"), bylaw: synth("bylaw") });

    for (const [plugin, [{ resources, findings }]] of Object.entries(samples)) {
      const worked = resources === RESOURCES && findings > 0 === (plugin !== "none");
      verify(worked, `the synth with ${plugin} has ${resources} resources and ${findings} findings`);
    }
    /** @param {keyof typeof samples} plugin */
    const cpu = (plugin) => medianOf(samples[plugin], ({ cpuMs }) => cpuMs);
    const added = { bylaw: cpu("bylaw") - cpu("none"), baseline: cpu("nag") - cpu("none") };
    const [[ours], [theirs]] = [samples.bylaw, samples.nag];
    return {
      peer: label,
      figures: [figure(`CPU added to a synth of ${RESOURCES} resources`, "ms", added, { ratio: 1 / 2 })],
      notes: [
        `With no plugin, synth takes ${Math.round(cpu("none"))} ms. The CDK's own validation and telemetry are off in all three.`,
        `Bylaw's aws pack has ${ours.findings} findings of ${ours.rules} rules; AwsSolutionsChecks has ${theirs.findings} of ${theirs.rules}. The CDK's time to report them counts.`,
      ],
    };
  },
};
