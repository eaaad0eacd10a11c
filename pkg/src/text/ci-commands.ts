// CI runners obey commands in a job's output, so users' text must never read as one.

/** Runners written in .NET compare text in a way that passes over these characters. */
const INVISIBLE = String.raw`\p{Default_Ignorable_Code_Point}\0-\x08\x0e-\x1f\x7f-\x9f`;

/** GitHub's `##[error]`, Azure Pipelines' `##vso[…]` and TeamCity's `##teamcity[…]` count anywhere in a line. */
const BRACKET_COMMAND = new RegExp(String.raw`(#[${INVISIBLE}]*)#(?=[a-zA-Z${INVISIBLE}]*\[)`, "gu");

/** GitHub's `::error::` counts after any white space at the start of a line. A carriage return starts a line too. */
const COLON_COMMAND = new RegExp(
  String.raw`((?:^|[\r\n])[\t\v\f\p{Z}${INVISIBLE}]*):([${INVISIBLE}]*:[${INVISIBLE}]*[a-zA-Z][^\r\n]*)`,
  "gu",
);

const ownCommands = new Set<string>();

/** Writes one character of each command as a `\u` escape, which leaves JSON valid and equal. */
export function withoutCiCommands(text: string): string {
  const escapeColon = (line: string, indentation: string, rest: string) =>
    ownCommands.has(`:${rest}`) ? line : `${indentation}\\u003a${rest}`;
  return text.replace(BRACKET_COMMAND, "$1\\u0023").replace(COLON_COMMAND, escapeColon);
}

/** A line that Bylaw means as a command. From now on it is let through. */
export function ownCommand(line: string): string {
  const command = line.replace(BRACKET_COMMAND, "$1\\u0023");
  ownCommands.add(command);
  return command;
}

/** The same escape for XML, where it is a character reference. */
export function withoutCiCommandsInXml(text: string): string {
  return text.replace(BRACKET_COMMAND, "$1&#35;").replace(COLON_COMMAND, "$1&#58;$2");
}
