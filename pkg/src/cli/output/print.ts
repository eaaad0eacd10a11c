import { withoutCiCommands } from "../../node/ci-commands";
import { writeStdout } from "../write/stdout";

/** Writes every control character but the line feed as a `\u` escape, which leaves JSON valid and equal. */
export function escapeControls(text: string): string {
  return text.replace(/[^\n -~\xa0-\uffff]/g, escaped);
}

/** Escapes users' text for one line of a terminal, so that it cannot start another line or reorder this one. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, escaped);
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export function prettyJson(value: unknown): string {
  return escapeControls(JSON.stringify(value, null, 2));
}

export function wantsColour(): boolean {
  return process.stdout.isTTY === true && process.stdout.hasColors();
}

export function printReport(output: string, guard = withoutCiCommands): void {
  if (output) void writeStdout(withLineEnd(output), guard);
}

export function withLineEnd(text: string): string {
  return text.endsWith("\n") ? text : `${text}\n`;
}

export function printNote(message: string): void {
  process.stderr.write(`${withoutCiCommands(escapeControls(message.trimEnd()))}\n`);
}

export function printError(message: string): void {
  printNote(`error: ${message}`);
}
