// What a row of the benchmark is, and what it returns.
import { medianOf } from "./measure.mjs";

/**
 * @typedef {object} Row
 * @property {string} name as `--only` takes it
 * @property {number} runs unless `--runs` says otherwise
 * @property {boolean} [large] left out unless `--large` or `--only` asks for it
 * @property {(setting: Setting) => Outcome} measure
 */

/** @typedef {{ corpus: string | undefined, scratch: string, runs: number }} Setting `scratch` is an empty folder */

/** @typedef {{ peer?: string, figures: Figure[], notes: string[] }} Outcome the notes say what work was done */

/**
 * Less is better in every figure.
 * @typedef {object} Figure
 * @property {string} what
 * @property {string} unit
 * @property {number} bylaw
 * @property {number} [baseline] the peer's figure, or Bylaw's own on a tenth of the input
 * @property {number} [ratio]
 * @property {{ ratio: number } | { value: number }} atMost
 * @property {boolean} met
 */

/**
 * @param {string} what
 * @param {string} unit
 * @param {{ bylaw: number, baseline?: number }} values
 * @param {Figure["atMost"]} atMost
 * @returns {Figure}
 */
export function figure(what, unit, { bylaw, baseline }, atMost) {
  const ratio = baseline === undefined ? undefined : bylaw / baseline;
  // Noise can make a difference of two medians negative, which proves nothing.
  const met = "value" in atMost ? bylaw <= atMost.value : bylaw > 0 && bylaw <= atMost.ratio * (baseline ?? 0);
  return { what, unit, bylaw, baseline, ratio, atMost, met };
}

/**
 * The medians of one quantity on both sides, against a limit on their ratio.
 * @template Sample
 * @param {string} what
 * @param {string} unit
 * @param {Record<"bylaw" | "baseline", Sample[]>} samples
 * @param {(sample: Sample) => number} quantity
 * @param {number} ratio
 */
export function compare(what, unit, { bylaw, baseline }, quantity, ratio) {
  return figure(what, unit, { bylaw: medianOf(bylaw, quantity), baseline: medianOf(baseline, quantity) }, { ratio });
}
