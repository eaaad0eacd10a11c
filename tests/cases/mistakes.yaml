- {name: a misspelt operator, policy: "if:\n  field: name\n  notEqual: x\nthen: {effect: deny}", error: "policy.yaml:3:3: unknown key `notEqual` in a condition; did you mean `notEquals`?"}
- {name: a misspelt effect, policy: {if: {allOf: []}, then: {effect: denny}}, error: "did you mean `deny`?"}
- {name: a misspelt policyRule, policy: {policyRules: {if: {allOf: []}, then: {effect: deny}}}, error: "did you mean `policyRule`?"}
- {name: a misspelt function, rule: {value: "[concatt('a')]", equals: a}, error: "did you mean `concat`?"}
- name: an undeclared parameter
  policy: {parameters: {allowed: {type: Array}}, policyRule: {if: {field: name, in: "[parameters('alowed')]"}, then: {effect: deny}}}
  error: "did you mean `allowed`?"
- name: a value that a parameter does not allow
  policy: {parameters: {effect: {type: String, allowedValues: [Audit]}}, policyRule: {if: {allOf: []}, then: {effect: "[parameters('effect')]"}}}
  policyParameters: {effect: Deny}
  error: cannot be "Deny"
- {name: two operators, rule: {field: name, equals: a, like: b}, error: cannot share a condition}
- {name: no operator, rule: {field: name}, error: needs an operator}
- {name: in needs an array, rule: {field: name, in: a}, error: needs an array}
- {name: like takes one star, rule: {field: name, like: "*a*"}, error: one `*` at most}
- {name: a null operand, rule: {field: name, equals: null}, error: use `exists`}
- {name: a bad pattern, rule: {field: name, regex: "("}, error: invalid regular expression}
- {name: a bad path, rule: {field: "spec.items[x]", exists: true}, error: "has `[x]`"}
- {name: a key with a slash, rule: {field: metadata.labels.app.kubernetes.io/name, exists: true}, error: "['key']"}
- {name: bad JSONPath, rule: {field: "$.a[", exists: true}, error: not valid JSONPath}
- {name: a count of one value, rule: {count: {field: spec.items}, equals: 1}, error: "write `spec.items[*]`"}
- {name: current outside a count, rule: {value: "[current()]", equals: 1}, error: belongs in the `where`}
- {name: a file that is no policy, policy: {hello: 1}, error: this is not a policy}
- {name: a misspelt context key, document: "Resources: {}", options: {context: {regon: x}}, problems: ["warning at line null: unknown key `regon` in the context; did you mean `region`?"]}

- name: a bad document does not stop the others
  documents:
    a.json: "{\n\"Resources\": {\n\"A\": 1 \"B\": 2}}"
    b.yaml: "Resources:\n  R: {Type: X::Y::Z}\n  R: {Type: X::Y::Z}"
    c.json: "\uFEFF// note\r\n{\"Resources\": {\"Good\": {\"Type\": \"X::Y::Z\",},},}"
  rule: {field: name, exists: true}
  problems: ["error at line 3: invalid JSON", "error at line 3: duplicate key `R`"]
  verdicts: {Good: fail}
- {name: a file of no known format, document: "hello: world", problems: [not a document of a known format]}
- {name: a chart template, document: "kind: Pod\n{{- if .Values.x }}\na: b\n", problems: [rendered output]}
- {name: UTF-16 with no mark, document: "R\0e\0s\0", problems: [UTF-16]}
- {name: empty documents are passed over, document: "---\n# none\n---\napiVersion: v1\nkind: Pod\nmetadata: {name: p}\n---\n", resources: [p]}
- {name: JSON Lines, document: "{\"apiVersion\":\"v1\",\"kind\":\"Pod\",\"metadata\":{\"name\":\"a\"}}\n\n{\"apiVersion\":\"v1\",\"kind\":\"Pod\",\"metadata\":{\"name\":\"b\"}}\n", resources: [a, b]}
- name: YAML 1.1 scalars
  document: "Resources:\n x:\n  Type: A::B::C\n  Properties: {on: on, n: n, mode: 0644, hash: 1234e5, day: 2012-10-17, text: !!str 1, big: 1_000}"
  values: {x/properties: {on: true, n: n, mode: 420, hash: "1234e5", day: "2012-10-17", text: "1", big: 1000}}
  problems: ["unquoted `0644` is octal"]
- name: an alias bomb
  document: |
    a: &a [xxxxxxxx, x, x, x, x, x, x, x, x, x]
    b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a]
    c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b]
    d: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c, *c]
    e: &e [*d, *d, *d, *d, *d, *d, *d, *d, *d, *d]
    f: &f [*e, *e, *e, *e, *e, *e, *e, *e, *e, *e]
    g: &g [*f, *f, *f, *f, *f, *f, *f, *f, *f, *f]
  problems: ["line 7: aliases expand to more than the limit"]
- name: control characters stay text
  document: "apiVersion: v1\nkind: Pod\nmetadata: {name: \"a\\e[31m\"}"
  rule: {field: name, exists: true}
  prints: ['a\u{1b}[31m']
- {name: a replacement character, document: "kind: Pod\napiVersion: v1\nmetadata: {name: a\uFFFD}", rule: {field: name, equals: b}, problems: [may have been lost]}
