import { randomFrom } from "../../node/support/random.mjs";

/** Variables of every kind of type, whose defaults need converting. */
export const VARIABLES = {
  text: { type: "string", default: 1 },
  count_: { type: "number", default: "2" },
  flag: { type: "bool", default: "1" },
  no_text: { type: "string", default: null },
  no_list: { type: "list(string)", default: null },
  names: { type: "list(string)", default: ["b", "a", 1] },
  no_names: { type: "list(string)", default: [] },
  ports: { type: "set(number)", default: [443, "22", 22] },
  words: { type: "set(string)", default: ["b", "a"] },
  mixed: { type: "list(any)", default: [1, "a", true] },
  pair: { type: "tuple([string, number])", default: [1, "1"] },
  tags: { type: "map(string)", default: { a: 1, b: "b" } },
  no_tags: { type: "map(string)", default: {} },
  sizes: { type: "map(number)", default: { a: "1" } },
  rule: { type: 'object({a = optional(number, "3"), b = optional(list(string))})', default: { c: 1 } },
  rules: {
    type: "set(object({a = string, b = number}))",
    default: [
      { a: "b", b: 9 },
      { a: "b", b: 10 },
      { a: "a", b: 2 },
    ],
  },
  untyped: { default: ["a", 1] },
};

const variables = (...names) => names.map((name) => `var.${name}`);
const quoted = (...texts) => texts.map((text) => JSON.stringify(text));

const LEAVES = {
  string: [...quoted("a", "b", "", "1", "0", "01", "1.0", "true", "a,b", " A<"), ...variables("text", "no_text")],
  number: ["0", "1", "2", "3", "10", "0.5", "0.1", "1.0", "1e6", "1e-7", "9007199254740993", "var.count_"],
  bool: ["true", "false", "var.flag"],
  list: [
    ...["[]", '["a"]', '["a", "b"]', "[1]", '["b", "a", "1"]', "[22, 443]"],
    ...variables("names", "no_names", "no_list", "ports", "words", "mixed", "pair", "rules", "untyped"),
  ],
  map: ["{}", "{a = 1}", '{a = "1", b = "b"}', ...variables("tags", "no_tags", "sizes", "rule")],
};

/** `<kind>` stands for an expression of that kind, and `<same>` for one of a kind that is chosen once. */
const FORMS = {
  string: [
    ...['"x${<scalar>}"', "tostring(<scalar>)", "jsonencode(<any>)", 'join(",", <list>)', "lower(<scalar>)"],
    ...['format("%s-%d", <scalar>, <number>)', 'format("%v", <scalar>)', 'format("%t", <scalar>)', "upper(<string>)"],
    ...["trimspace(<string>)", "substr(<string>, <number>, <number>)", "replace(<string>, <string>, <scalar>)"],
    ...['"%{ if <bool> }a%{ else }${<scalar>}%{ endif }"', "trimprefix(<string>, <scalar>)", "base64encode(<scalar>)"],
  ],
  number: [
    ...["+", "-", "*", "/", "%"].map((operator) => `(<number> ${operator} <number>)`),
    ...["(-<number>)", "length(<list>)", "length(<map>)", "length(<string>)", "tonumber(<scalar>)", "sum(<list>)"],
    ...["ceil(<number>)", "floor(<number>)", "abs(<number>)", "min(<number>, <number>)", "max(<list>...)"],
    "index(<list>, <scalar>)",
  ],
  bool: [
    ...["(<same> == <same>)", "(<same> == <same>)", "(<same> != <same>)", "(<any> == <any>)", "(<any> == null)"],
    ...["(<number> < <number>)", "(<number> >= <number>)", "(<bool> && <bool>)", "(<bool> || <bool>)", "(!<bool>)"],
    ...["tobool(<scalar>)", "contains(<list>, <scalar>)", "can(<any>)", "alltrue([<bool>, <bool>])"],
    ...["anytrue(<list>)", "startswith(<string>, <scalar>)"],
  ],
  list: [
    ...["[<same>, <same>]", "[<any>]", "tolist(<list>)", "toset(<list>)", "concat(<list>, <list>)", "distinct(<list>)"],
    ...["compact(<list>)", "flatten([<list>, <any>])", "reverse(<list>)", "sort(<list>)", "keys(<map>)"],
    ...["values(<map>)", "slice(<list>, 0, <number>)", 'split(",", <string>)', "range(<number>)", "<any>[*]"],
    ...["setunion(<list>, <list>)", "setsubtract(<list>, <list>)", "setintersection(<list>, <list>)"],
    ...["coalescelist(<list>, <list>)", "[for k, v in <list> : k]", "[for v in <map> : v if v != <scalar>]"],
  ],
  map: [
    ...["{a = <same>, b = <same>}", "{(<scalar>) = <any>}", "tomap(<map>)", "merge(<map>, <map>)"],
    ...["zipmap(<list>, <list>)", "{for k, v in <list> : v => k}", "{for k, v in <map> : v => k...}"],
  ],
};

const FORMS_OF_ANY_KIND = [
  ...["(<bool> ? <own> : <own>)", "(<bool> ? <own> : <own>)", "(<bool> ? <own> : <any>)", "(<bool> ? null : <own>)"],
  ...["try(<own>, <own>)", "coalesce(<own>, <own>)", "<list>[<number>]", "<map>.a", "element(<list>, <number>)"],
  ...['lookup(<map>, "z", <own>)', "lookup(<map>, <string>, <own>)", "one(<list>)", "jsondecode(jsonencode(<own>))"],
];

const KINDS = Object.keys(LEAVES);

/** An expression that mostly keeps to Terraform's types, and now and then does not. */
export function expressionFrom(seed) {
  const { pick } = randomFrom(seed);
  const generate = (wanted, depth) => {
    const kind = pick(...Array(11).fill(wanted), pick(...KINDS));
    if (depth === 0) return `(${pick(...LEAVES[kind])})`;
    const form = pick(pick(...FORMS[kind]), pick(...FORMS[kind]), pick(...FORMS_OF_ANY_KIND));
    const same = pick(...KINDS);
    return form.replace(/<(\w+)>/g, (_, name) => {
      const kinds = { own: kind, same, any: pick(...KINDS), scalar: pick("string", "number", "bool") };
      return generate(kinds[name] ?? name, pick(0, depth - 1, depth - 1));
    });
  };
  return generate(pick("bool", ...KINDS), pick(1, 2, 2, 3));
}
