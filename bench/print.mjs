/** @typedef {import("./figures.mjs").Figure} Figure */
/** @typedef {import("./figures.mjs").Outcome & { name: string, runs: number, skipped?: string, error?: string }} Result */

const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** @param {number | undefined} value @param {string} [unit] */
const amount = (value, unit = "") => (value === undefined ? "" : `${digits.format(value)} ${unit}`.trim());

/** @param {number | undefined} ratio */
const ratioText = (ratio) => (ratio && ratio > 0 && ratio < 0.5 ? `1/${amount(1 / ratio)}` : amount(ratio));

/** @param {Figure} figure */
function cellsOf({ what, unit, bylaw, baseline, ratio, atMost, met }) {
  return {
    what,
    bylaw: amount(bylaw, unit),
    baseline: amount(baseline, unit),
    ratio: ratioText(ratio),
    target: `≤ ${"ratio" in atMost ? ratioText(atMost.ratio) : amount(atMost.value, unit)}`,
    result: met ? "met" : "missed",
  };
}

/**
 * Prints Markdown, ready for docs/performance.md.
 * @param {Result[]} results
 * @param {Record<string, string>} headings by the name of a cell
 */
function printTable(results, headings) {
  if (results.length === 0) return;
  /** @type {(result: Result) => Record<string, string | undefined>[]} */
  const linesOf = ({ name, peer, figures, skipped, error }) =>
    skipped || error
      ? [{ name, result: error ? "failed" : "not measured", what: "See below" }]
      : figures.map((figure) => ({ name, peer, ...cellsOf(figure) }));
  const lines = [headings, ...results.flatMap(linesOf)].map((line) =>
    Object.keys(headings).map((key) => line[key] ?? ""),
  );
  const widths = Object.keys(headings).map((_, column) => Math.max(...lines.map((line) => line[column]?.length ?? 0)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  console.log();
  for (const line of lines)
    console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`);
  console.log();
  for (const { name, runs, notes, skipped, error } of results) {
    console.log(`- ${name}: ${skipped ?? error ?? `${runs === 1 ? "One run" : `Medians of ${runs} runs`}.`}`);
    for (const note of notes) console.log(`  ${note}`);
  }
}

/** @param {{ machine: string, inputs: string, peers: Result[], scale: Result[] }} report */
export function printReport({ machine, inputs, peers, scale }) {
  const [start, end] = [
    { name: "Row", what: "Work" },
    { ratio: "Ratio", target: "Target", result: "Result" },
  ];
  console.log(`On ${machine}. Inputs: ${inputs}.`);
  printTable(peers, { ...start, peer: "Peer", bylaw: "Bylaw", baseline: "The peer", ...end });
  printTable(scale, { ...start, bylaw: "Bylaw", baseline: "On a tenth", ...end });
}
