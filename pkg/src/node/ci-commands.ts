// CI runners obey commands in a job's output, so users' text must never read as one.
import { escapeCiCommands, escapeCiCommandsWithinLines } from "generated:glue";
import { callWasm } from "../runtime/instance";

/**
 * Every CI command has `##` or `::`. Text without either, such as help, is printed without loading the WebAssembly
 * module.
 */
const DOUBLED_SIGN = /#[^ -~]*#|:[^ -~]*:/;

/** Writes one character of each command as a `\u` escape. Do not call it inside `callWasm`. */
export function withoutCiCommands(text: string): string {
  return escapedBy(escapeCiCommands, text);
}

/** Like `withoutCiCommands`, for text in which each line that starts with `::` is one of Bylaw's own annotations. */
export function withOnlyOwnCommands(text: string): string {
  return escapedBy(escapeCiCommandsWithinLines, text);
}

function escapedBy(escapeInModule: (utf8: Uint8Array) => string | undefined, text: string): string {
  if (!DOUBLED_SIGN.test(text)) return text;
  return callWasm(() => escapeInModule(Buffer.from(text))) ?? text;
}
