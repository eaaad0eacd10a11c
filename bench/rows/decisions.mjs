import { compare } from "../figures.mjs";
import { decisionsFile } from "../inputs/iam.mjs";
import { takeTurns, timeProgram, verify } from "../measure.mjs";
import { npmPeer } from "../peers.mjs";

/** @type {import("../figures.mjs").Row} */
export const decisions = {
  name: "decisions",
  runs: 5,
  measure(setting) {
    const { label } = npmPeer("@cloud-copilot/iam-simulate");
    const path = decisionsFile(setting);
    const samples = takeTurns(setting.runs, {
      bylaw: () => timeProgram("decisions.mjs", ["bylaw", path]).output,
      baseline: () => timeProgram("decisions.mjs", ["peer", path]).output,
    });

    const [[{ cases, expected: ours }], [{ expected: theirs }]] = [samples.bylaw, samples.baseline];
    verify(ours === cases && theirs === cases, `of ${cases} decisions, Bylaw has ${ours} right and the peer ${theirs}`);
    return {
      peer: label,
      figures: [compare("An AWS access decision", "µs", samples, ({ microseconds }) => microseconds, 1 / 10)],
      notes: [
        `Both give the expected decision in all ${cases} cases, and read the policies anew in each call.`,
        "The peer also validates each request against its catalog of actions, and explains every statement.",
      ],
    };
  },
};
