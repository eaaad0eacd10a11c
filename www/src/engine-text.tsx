import type { Problem } from "bylaw";
import { withControlNames } from "./flags";

/** A message of the engine's, which puts the user's own text in backticks. */
export function Message({ text }: { text: string }) {
  const parts = withControlNames(text).split(/`([^`]+)`/);
  return <span>{parts.map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</span>;
}

/** What to do about a problem, and the code to look it up by. The page's own problems have neither. */
export function ProblemHelp({ problem: { code, help } }: { problem: Problem }) {
  if (!code) return null;
  return (
    <p class="problem-help">
      {help && <Message text={help} />} <span class="problem-code">{code}</span>
    </p>
  );
}
