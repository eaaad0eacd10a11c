// The engine's messages name flags of the command line. The page has a control for each, and names that instead.

const CONTROLS = new Map([
  ["--param", "Document parameters"],
  ["--policy-param", "Policy parameters"],
  ["--context", "Context"],
  ["--complete", "The documents are all that exists"],
  ["--roles", "Roles and groups"],
  ["--groups", "Roles and groups"],
]);

/** A flag on its own in backticks, or else any text in backticks, or a flag with any `NAME=VALUE` after it. */
const FLAG_OR_CODE = /`(--[a-z-]+)`|`[^`]*`|(?<!\S)(--[a-z-]+)(?: \S+=VALUE)?/g;

/** Bylaw's own flags in a message. Those inside another tool's command do not count. */
export function flagsIn(message: string): string[] {
  return [...message.matchAll(FLAG_OR_CODE)].flatMap(([, quoted, bare]) => quoted ?? bare ?? []);
}

export function withControlNames(message: string): string {
  return message.replace(FLAG_OR_CODE, (match, quoted?: string, bare?: string) => {
    const control = CONTROLS.get(quoted ?? bare ?? "");
    return control ? `“${control}”` : match;
  });
}
