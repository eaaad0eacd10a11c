import { figure } from "../figures.mjs";
import { writeTemplate } from "../inputs/cloudformation.mjs";
import { medianOf, takeTurns, timeProgram, verify } from "../measure.mjs";

const CALLS = 10_000;
/** Resident memory moves by a little with no leak. This much is 200 bytes a call. */
const NOISE_MB = 2;
// A young generation of fixed size, since V8 otherwise grows it by tens of megabytes as a process runs.
const env = { NODE_OPTIONS: "--max-semi-space-size=1" };

/** @type {import("../figures.mjs").Row} */
export const calls = {
  name: "calls",
  runs: 1,
  measure({ scratch, runs }) {
    const args = [writeTemplate(scratch, 2), String(CALLS)];
    const samples = takeTurns(runs, { bylaw: () => timeProgram("calls.mjs", args, { env }).output }).bylaw;

    const [{ warm, after }] = samples;
    verify(after.failing === CALLS, `${after.failing} of ${CALLS} calls had findings`);
    const growth = medianOf(samples, ({ warm, after }) => after.residentMb - warm.residentMb);
    return {
      figures: [figure(`${CALLS} calls on one Engine, growth`, "MB", { bylaw: growth }, { value: NOISE_MB })],
      notes: [`The process has ${Math.round(warm.residentMb)} MB after warming up. Each call checks another template.`],
    };
  },
};
