import { join } from "node:path";
import { figure } from "../figures.mjs";
import { writeDefinitions, writeInventory } from "../inputs/azure.mjs";
import { medianOf, takeTurns, timeCheck, verify } from "../measure.mjs";

const RESOURCES = 1_000_000;
const POLICIES = 390;
const FAULT_EVERY = 101;

/** @type {import("../figures.mjs").Row} */
export const inventory = {
  name: "inventory",
  runs: 1,
  large: true,
  measure({ scratch, runs }) {
    const policies = writeDefinitions(join(scratch, "policies"), POLICIES);
    const path = writeInventory(join(scratch, "inventory.jsonl"), RESOURCES, FAULT_EVERY);
    const samples = takeTurns(runs, { bylaw: () => timeCheck(path, "--policy", policies) }).bylaw;

    const { summary } = samples[0].output;
    verify(summary.resources === RESOURCES && summary.fail > 0, `Bylaw judged ${summary.resources} resources`);
    const [peak, seconds] = [medianOf(samples, ({ peakMb }) => peakMb), medianOf(samples, ({ ms }) => ms / 1000)];
    return {
      figures: [figure("A million resources as JSON Lines, peak memory", "MB", { bylaw: peak }, { value: 500 })],
      notes: [
        `The command takes ${seconds.toFixed(1)} s with ${POLICIES} policies, and reports ${summary.fail} findings.`,
      ],
    };
  },
};
