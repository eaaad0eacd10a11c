import type { Binding } from "bylaw";

export const COLUMNS = ["principal", "role", "target"] as const;
export type Column = (typeof COLUMNS)[number];
export const HEADINGS: Record<Column, string> = { principal: "Principal", role: "Role or actions", target: "Resource" };

const ANYONE = new Set([
  "allUsers",
  "allAuthenticatedUsers",
  "principalSet://goog/public:all",
  "*",
  "00000000-0000-0000-0000-000000000000",
]);

export const isAnyone = (principal: string): boolean => ANYONE.has(principal);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** What a binding excepts in a column. */
export function exceptionsIn(column: Column, binding: Binding): string[] {
  return (
    { principal: binding.exceptPrincipals, role: binding.exceptActions, target: binding.exceptTargets }[column] ?? []
  );
}

/** What a binding has in a column. An AWS statement has actions where the others have a role. */
export function nameIn(column: Column, binding: Binding): string {
  return column === "role" ? (binding.role ?? binding.actions?.join(", ") ?? "") : binding[column];
}

/** The name with its exceptions, so that "all but one" is never drawn as "all". */
export function nodeNameIn(column: Column, binding: Binding): string {
  const exceptions = exceptionsIn(column, binding);
  return nameIn(column, binding) + (exceptions.length > 0 ? ` except ${exceptions.join(", ")}` : "");
}

/** The first capture of the first pattern that matches names the family. */
const FAMILIES: Record<Column, RegExp[]> = {
  principal: [/^arn:[^:]*:[^:]*::(\d+):/, /\.(amazonaws\.com)$/, /^(\w+)[:/.]/, /(Role|User|Group)[\dA-F]*$/],
  role: [/^roles\/(\w+)\./, /^arn:.*:(policy)\//, /^([\w-]+):/, /^(Microsoft\.\w+)\//],
  target: [
    /\/resourceGroups\/([^/]+)/i,
    /^arn:[^:]*:([^:]+):/,
    /^([A-Za-z_]+)[:/.](?!\*)/,
    /(Bucket|Queue|Topic|Table|Role)/,
  ],
};

/** What names of one sort share, such as `user` or `storage`. */
export function familyOf(column: Column, name: string): string | undefined {
  return FAMILIES[column].map((pattern) => pattern.exec(name)?.[1]).find(Boolean);
}

/** Parts that say little, in the order in which they go. */
const ABBREVIATIONS: [RegExp, string][] = [
  [/\.iam\.gserviceaccount\.com$/, "…"],
  [/^serviceAccount:/, "sa:"],
  [/^arn:[^:]*:iam::aws:policy\/(.*\/)?/, ""],
  [/^arn:[^:]*:/, "…"],
  [/^\/subscriptions\/[^/]+\/resourceGroups\//i, "…/"],
  [/\/providers\/[^/]+/i, ""],
  [/^([^/]+)\/.{2,}\/([^/]{2,})$/, "$1/…/$2"],
];

/** At most `room` characters. Both ends stay, because that is where names differ. */
function shorten(name: string, room: number): string {
  let short = name.replace(/^roles\//, "");
  for (const [pattern, replacement] of ABBREVIATIONS) {
    if (short.length > room) short = short.replace(pattern, replacement);
  }
  const characters = [...short];
  if (characters.length <= room) return short;
  const head = Math.ceil((room - 1) / 2);
  return `${characters.slice(0, head).join("")}…${characters.slice(characters.length - (room - 1 - head)).join("")}`;
}

/** The short form of `name`. If another name would read the same, it shows the part where the two differ. */
export function shortenAmong(name: string, others: string[], room: number): string {
  const short = shorten(name, room);
  const twin = others.find((other) => other !== name && shorten(other, room) === short);
  if (twin === undefined) return short;
  const difference = name.split("").findIndex((unit, index) => unit !== twin[index]);
  const head = Math.floor(room / 3);
  const start = name.slice(0, Math.max(difference, 0)).search(/[a-z\d]{0,6}$/i);
  return start <= head
    ? `${name.slice(0, room - 1)}…`
    : `${name.slice(0, head)}…${name.slice(start, start + room - head - 2)}…`;
}
