import type { Location } from "bylaw";
import { Icon } from "../icon";
import { reveal } from "../state";
import type { FileListName } from "../workspace";
import { VERDICTS, type Verdict } from "./rows";

export function VerdictBadge({ verdict }: { verdict: Verdict }) {
  return (
    <span class={`badge verdict ${verdict}`}>
      <Icon name={verdict} />
      {VERDICTS[verdict]}
    </span>
  );
}

export function LocationLink({ location, list }: { location: Location; list: FileListName }) {
  if (!location.line) return <span class="muted">{location.file}</span>;
  return (
    <button type="button" class="link" onClick={() => reveal(location, list)}>
      {location.file}:{location.line}
    </button>
  );
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
