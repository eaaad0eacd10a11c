// Values as a baseline stores them. A change here needs a new version of the file.
import { createHash } from "node:crypto";
import { isRecord } from "../../api/options";

const LONGEST_VALUE = 120;
const DIGEST_LENGTH = 32;

/** Keys of AWS conditions whose values often serve as a password that the caller must send. */
const PASSWORD_KEYS = "aws:referer|aws:useragent|sts:externalid";
const PASSWORD_KEY = new RegExp(PASSWORD_KEYS, "i");
const JSON_STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const PASSWORD_IN_JSON = new RegExp(
  String.raw`("(?:${PASSWORD_KEYS})"\s*:\s*)(?:${JSON_STRING}|\[(?:\s*${JSON_STRING}\s*,?)*\s*\])`,
  "gi",
);

export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, DIGEST_LENGTH);
}

/** Secrets are masked before this, so no digest is made of one. */
export function storedText(value: unknown): string {
  const text = spelt(value);
  return text.length > LONGEST_VALUE ? `sha256:${digestOf(text)}` : text;
}

/** Masks what only its key shows to be a secret. The module has masked all others. */
export function withoutPasswords(key: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutPasswords(key, item));
  if (isRecord(value)) {
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, withoutPasswords(name, member)]));
  }
  if (value !== null && value !== "*" && PASSWORD_KEY.test(key)) return { $secret: true };
  return typeof value === "string" ? value.replace(PASSWORD_IN_JSON, "$1<secret>") : value;
}

/** An object of the document, and not the mark of a secret or of an unknown. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && !("$secret" in value) && !("$unknown" in value);
}

/** The same text for a value however it is ordered, and whether or not its numbers and booleans are quoted. */
function spelt(value: unknown): string {
  if (value === null) return "not set";
  if (Array.isArray(value)) return `[${value.map(spelt).sort().join(", ")}]`;
  if (typeof value === "string") return /^(-?\d+(\.\d+)?|true|false)$/.test(value) ? value : quoted(value);
  if (!isRecord(value)) return String(value);
  const members = Object.entries(value);
  if (members.length === 1 && value.$secret === true) return "<secret>";
  if (members.length === 1 && typeof value.$unknown === "string") {
    // A text with unknown parts keeps its known ones. The wording of a cause may change between releases.
    return value.$unknown.includes("${") ? quoted(value.$unknown) : "<unknown>";
  }
  const texts = members.map(([key, member]) => `${quoted(key)}: ${key === "$unknown" ? "<unknown>" : spelt(member)}`);
  return `{${texts.sort().join(", ")}}`;
}

/** Single quotes need no escape in the file. */
function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}
