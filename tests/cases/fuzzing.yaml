# Inputs of the kinds that once gave a panic, a hang or a blow-up.

- name: a JSONPath that repeats names stops at the limit
  document: {apiVersion: v1, kind: Deep, metadata: {name: deep}, a: {a: {a: {a: {a: {a: {a: {a: {a: {a: 1}}}}}}}}}}
  rule:
    count:
      field: "$['a','a','a','a','a','a','a','a','a','a']['a','a','a','a','a','a','a','a','a','a']['a','a','a','a','a','a','a','a','a','a']['a','a','a','a','a','a','a','a','a','a']['a','a','a','a','a','a','a','a','a','a']['a','a','a','a','a','a','a','a','a','a']['a','a','a','a','a','a','a','a','a','a']['a','a','a','a','a','a','a','a','a','a']['a','a','a','a','a','a','a','a','a','a']['a','a','a','a','a','a','a','a','a','a']"
    equals: 0
  verdicts: {deep: unknown}
  prints: ["reached the limit"]
- name: quoted brackets do not hide the depth of a JSONPath
  rule: {field: "$[?@.a == ']\\'))))))))' && (((((((@.a == '))))))))' && (((((((@.b))))))))))))))]", exists: true}
  error: more than 8 deep
- name: quoted brackets do not add to the depth of a JSONPath
  document: {apiVersion: v1, kind: Pod, metadata: {name: p}, spec: ["((((((((("]}
  rule: {count: {field: "$.spec[?@ == '(((((((((']"}, equals: 1}
  verdicts: {p: fail}
- name: a JSONPath that its parser would read thousands of times
  rule: {field: "$[?length(length(length(length(length(length(length(@.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a ?)))))))]", exists: true}
  error: too much inside its brackets
