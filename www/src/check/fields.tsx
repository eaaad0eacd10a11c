import { useComputed } from "@preact/signals";
import type { Parameter } from "bylaw";
import { useState } from "preact/hooks";
import { workspace } from "../state";
import { isRecord } from "../workspace";
import { asText } from "./parts";
import { fieldId, type Group, setValue, valueAt } from "./setting-values";

const WRITTEN_AS_JSON =
  /^(int|integer|float|number|bool|boolean|array|(secure)?object|any|(list|set|map|tuple|object)(\(.*)?)$/is;

function isJson({ type, default: usual = "" }: Parameter, typed: string): boolean {
  return type ? WRITTEN_AS_JSON.test(type) : typeof usual !== "string" || /^[[{]/.test(typed);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The text as it was typed, for as long as it stands for the value. So `1.` is not turned into `1` under the caret. */
function useDraft(value: unknown, written: string): [string, (text: string, value: unknown) => void] {
  const [draft, setDraft] = useState<{ text: string; json?: string } | undefined>(undefined);
  const text = draft && draft.json === JSON.stringify(value) ? draft.text : written;
  return [text, (text, value) => setDraft({ text, json: JSON.stringify(value) })];
}

interface Props {
  group: Group;
  path: string[];
  declared: Parameter & { secret?: true };
  /** Whether a default would be used. */
  defaults?: boolean;
}

export function Field({ group, path, declared, defaults = true }: Props) {
  const value = useComputed(() => valueAt(workspace.value[group], path)).value;
  const [text, setDraft] = useDraft(value, value === undefined ? "" : asText(value));
  const { name, type, secret, description } = declared;
  const id = fieldId(group, path);
  const hasDefault = defaults && declared.default !== undefined;
  const unset = hasDefault ? `${secret ? "secret" : asText(declared.default)} (default)` : "not set";
  const allowed = secret
    ? undefined
    : (declared.allowedValues ?? (/^bool/i.test(type ?? "") ? [true, false] : undefined));
  // For a list, the allowed values are those of its members.
  const choices = /array|list/i.test(type ?? "") ? undefined : allowed;

  function onInput(typed: string) {
    const next = typed === "" ? undefined : isJson(declared, typed) ? parsed(typed) : typed;
    setDraft(typed, next);
    setValue(group, path, next);
  }

  function select(listed: unknown[]) {
    const isListed = value === undefined || listed.some((it) => asText(it) === asText(value));
    const options = isListed ? listed : [...listed, value];
    return (
      <select
        id={id}
        value={value === undefined ? -1 : options.findIndex((it) => asText(it) === asText(value))}
        onChange={(event) => setValue(group, path, options[Number(event.currentTarget.value)])}
      >
        <option value={-1}>{unset}</option>
        {options.map((option, index) => (
          <option key={index} value={index}>
            {asText(option)}
          </option>
        ))}
      </select>
    );
  }

  return (
    <div class={value === undefined ? "setting" : "setting given"} title={description ?? name}>
      <label for={id}>{name.split(/(?=\.|[A-Z][a-z])/).flatMap((part, at) => [<wbr key={at} />, part])}</label>
      {choices ? (
        select(choices)
      ) : (
        <input
          id={id}
          value={text}
          placeholder={value === "" ? "empty text" : unset}
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      )}
    </div>
  );
}

export function ContextAsJson() {
  const context = useComputed(() => workspace.value.context).value;
  const [text, setDraft] = useDraft(context, JSON.stringify(context, null, 2));
  const valid = isRecord(parsed(text));

  function onInput(typed: string) {
    const next = parsed(typed);
    setDraft(typed, isRecord(next) ? next : context);
    if (isRecord(next)) setValue("context", [], next);
  }

  return (
    <>
      <textarea
        id={fieldId("context", [])}
        aria-label="The whole context as JSON"
        aria-invalid={!valid}
        rows={5}
        spellcheck={false}
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {!valid && <p role="alert">This is no JSON object yet, so the last one still applies.</p>}
    </>
  );
}
