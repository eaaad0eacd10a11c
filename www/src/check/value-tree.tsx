import { useState } from "preact/hooks";
import { Message } from "../engine-text";
import { isRecord } from "../workspace";
import { asText } from "./parts";

const MEMBERS_AT_ONCE = 100;

function Scalar({ value }: { value: unknown }) {
  if (isRecord(value) && "$secret" in value) return <span class="badge">secret</span>;
  if (isRecord(value) && "$unknown" in value)
    return (
      <span class="value-unknown">
        unknown: <Message text={asText(value.$unknown)} />
      </span>
    );
  return <span class={typeof value === "string" ? "value-string" : "value-literal"}>{JSON.stringify(value)}</span>;
}

function hasMembers(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  const keys = Object.keys(value);
  return keys.length > 1 || (keys.length === 1 && keys[0] !== "$unknown" && keys[0] !== "$secret");
}

export function ValueTree({ value }: { value: object }) {
  const [limit, setLimit] = useState(MEMBERS_AT_ONCE);
  const members = Object.entries(value);
  return (
    <ul class="value">
      {members.slice(0, limit).map(([key, member]) => (
        <li key={key}>
          <span class="value-key">{Array.isArray(value) ? `[${key}]` : key}</span>:{" "}
          {hasMembers(member) ? <ValueTree value={member} /> : <Scalar value={member} />}
        </li>
      ))}
      {members.length > limit && (
        <li>
          <button type="button" class="link" onClick={() => setLimit(limit * 2)}>
            Show more of the {members.length}
          </button>
        </li>
      )}
    </ul>
  );
}
