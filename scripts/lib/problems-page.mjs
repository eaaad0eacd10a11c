// The manual's list of the codes of problems.
import { ScriptError } from "./commands.mjs";

/** @typedef {{ name: string, help: string }} Code */

const OPENING = `# Errors and warnings

<!-- Generated from each crate's codes.rs by \`npm run generate\`. -->

When something is wrong with a file or with a run, Bylaw reports a problem: an error, a warning or a [gap](gaps.md). Its
message says what is wrong in that case, and its code says which kind of problem it is. To see the codes, use
\`--format json\`:

\`\`\`sh
bylaw check infra --format json | jq '.problems[] | {code, message, help}'
\`\`\`

A code does not change between versions, so your programs can test it. The list includes the codes of [lint](lint.md).

| Code | What to do |
| --- | --- |
`;

/** @param {Code[]} codes */
export function problemsPage(codes) {
  const rows = new Map();
  for (const { name, help } of codes.toSorted((a, b) => a.name.localeCompare(b.name, "en"))) {
    if (rows.has(name)) throw new ScriptError(`two kinds of problem have the code ${name}`);
    rows.set(name, `| \`${name}\` | ${help.replaceAll("|", "\\|")} |\n`);
  }
  return OPENING + [...rows.values()].join("");
}
