import { join } from "node:path";
import { compare } from "../figures.mjs";
import { templateFolder } from "../inputs/cloudformation.mjs";
import { takeTurns, timeCheck, timeProcess, verify } from "../measure.mjs";
import { cfnGuard, peers } from "../peers.mjs";

const GUARD_FOUND_A_FAILURE = 19;
const GUARD_JSON = ["--structured", "--output-format=json", "--show-summary=none"];

/** @type {import("../figures.mjs").Row} */
export const templates = {
  name: "templates",
  runs: 9,
  measure(setting) {
    const { label, command } = cfnGuard();
    const { folder, files } = templateFolder(setting);
    const args = ["validate", "--rules", join(peers, "versioning.guard"), "--data", folder, ...GUARD_JSON];
    const samples = takeTurns(setting.runs, {
      bylaw: () => timeCheck(folder, "--pack", "aws"),
      baseline: () => timeProcess(command, args, { statuses: [GUARD_FOUND_A_FAILURE] }),
    });

    /** @type {import("../../pkg/src/types").CheckReport} */
    const { summary } = samples.bylaw[0].output;
    /** @type {{ status: string }[]} */
    const theirs = samples.baseline[0].output;
    const count = (/** @type {string} */ wanted) => theirs.filter(({ status }) => status === wanted).length;
    verify(summary.files - summary.ignored === files && summary.fail > 0, `Bylaw did not judge all ${files} files`);
    verify(theirs.length === files, `cfn-guard read ${theirs.length} of ${files} files`);
    return {
      peer: label,
      figures: [compare(`${files} templates, whole process`, "ms", samples, ({ ms }) => ms, 1.5)],
      notes: [
        `Bylaw has the ${summary.policies} rules of the aws pack: ${summary.resources} resources, ${summary.fail} findings.`,
        `cfn-guard has one rule, bucket versioning: ${count("FAIL")} files fail, ${count("PASS")} pass, and the rest have no bucket.`,
      ],
    };
  },
};
