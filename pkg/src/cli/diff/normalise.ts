import type { Context } from "../../types";
import { isKnownButForPlace, parseId, placed, segmentsOf } from "./ids";
import { ANY, type Shape } from "./shapes";
import { hasMembers, isSecret, isUnknown, patternOf, SECRET } from "./values";

/** A value less all that means nothing. Two with one `key` are equal, but for what `compare` says of ids. */
export interface Node {
  shape: Shape;
  key: string;
  /** What a report shows. */
  shown: unknown;
  /** By key, in lower case where case is ignored. */
  members?: Map<string, { name: string; node: Node }>;
  items?: Node[];
  /** Given for an id or a location of which all is known but where it is deployed. */
  id?: string;
}

const ITEM_OF_DATA: Shape = { literal: true };

export function normalise(value: unknown, shape: Shape, context: Context): Node {
  if (Array.isArray(value)) {
    const itemShape = shape.literal ? ITEM_OF_DATA : shape;
    const items = value.map((item) => normalise(item, itemShape, context));
    const keys = items.map(({ key }) => key);
    const key = `[${(shape.unordered ? keys.sort() : keys).join()}]`;
    return { shape, items, key, shown: items.map(({ shown }) => shown) };
  }
  return hasMembers(value) ? normaliseObject(value, shape, context) : normaliseScalar(value, shape, context);
}

function normaliseObject(object: Record<string, unknown>, shape: Shape, context: Context): Node {
  const members: Node["members"] = new Map();
  for (const [name, value] of Object.entries(object)) {
    // The Azure CLI prints a selector's `in` as `inProperty`.
    const key = shape.literal ? name : name.toLowerCase().replace(/^inproperty$/, "in");
    const own = shapeOf(key, shape);
    if (own.ignored || value === undefined || (value === null && !own.literal)) continue;
    const node = normalise(value, own, context);
    if (own.defaults?.includes(node.key)) continue;
    members.set(members.has(key) ? `${key}/${name}` : key, { name, node });
  }
  const keys = [...members].map(([key, { node }]) => `${JSON.stringify(key)}:${node.key}`);
  const shown = Object.fromEntries([...members.values()].map(({ name, node }) => [name, node.shown]));
  return { shape, members, key: `{${keys.sort().join()}}`, shown };
}

function shapeOf(key: string, { literal, members = {}, others = ANY }: Shape): Shape {
  return literal ? ITEM_OF_DATA : ((Object.hasOwn(members, key) ? members[key] : undefined) ?? others);
}

function normaliseScalar(value: unknown, shape: Shape, context: Context): Node {
  const shown = isSecret(value) ? SECRET : isUnknown(value) ? { $unknown: value.$unknown } : value;
  const node = (compared: unknown, id?: string): Node => ({ shape, shown, key: JSON.stringify(compared), id });
  const pattern = patternOf(value);
  if (pattern === undefined || !isKnownButForPlace(pattern)) return node(value);
  const text = isUnknown(value) ? placed(pattern, context) : pattern;
  switch (shape.compareAs) {
    case "word":
      // Case counts inside an expression.
      return node(text.startsWith("[") ? text : text.toLowerCase());
    case "time":
      return node(Date.parse(/[T ][^Z+-]*$/i.test(text) ? `${text}Z` : text) || text);
    case "location":
      return node(text.replaceAll(" ", "").toLowerCase(), text.replaceAll(" ", ""));
    case "scope":
      return node(segmentsOf(text).join("/"), text);
    case "reference":
      return node(parseId(text).name, text);
    default:
      return node(text);
  }
}
