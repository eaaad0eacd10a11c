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

- name: what a function reads counts towards the steps
  expression: "[map(range(0, 9000), lambda('a', contains(parameters('list'), format('{0,200000}', ''))))]"
  dialect: template
  parameters: {list: []}
  error: limit of 1000000 steps
- name: the size of a lambda counts towards the steps
  expression: "[length(map(range(0, 700), lambda('a', length(map(range(0, 700), lambda('b', min(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1)))))))]"
  dialect: template
  error: limit of 1000000 steps
- name: copies of a costly expression share one limit
  document:
    contentVersion: 1.0.0.0
    resources:
      - type: A.B/c
        name: "[string(copyIndex())]"
        copy: {name: all, count: 800}
        properties: {a: "[length(map(range(0, 10), lambda('a', empty(format('{0,999999}', '')))))]"}
  problems: [limit of 2000000 steps]
- name: the items that a function gives count as steps
  document:
    contentVersion: 1.0.0.0
    resources:
      - {type: A.B/c, name: c, properties: {a: "[filter(range(0, 500), lambda('n', empty(range(lambdaVariables('n'), 9999))))]"}}
  problems: [limit of 1000000 steps]
- name: a count of a costly expression stops at the limit
  document: {apiVersion: v1, kind: Pod, metadata: {name: p}}
  rule:
    count:
      value: "[range(0, 100)]"
      name: outer
      where:
        count:
          value: "[range(0, 100)]"
          name: inner
          where: {value: "[empty(format('{0,999999}{0,999999}', current('inner')))]", equals: true}
        greater: 0
    greater: 0
  verdicts: {p: unknown}
  prints: [limit]
