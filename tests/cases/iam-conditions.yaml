- name: CEL, escapes
  language: cel
  condition: "\"\\x41\\101\\u00e9\\n\""
  value: "AAé\n"
- name: CEL, a raw string
  language: cel
  condition: "r'\\d' + '''it's'''"
  value: "\\dit's"
- name: CEL, a surrogate is no character
  language: cel
  condition: "'\\ud800'"
  error: "invalid escape"
- name: CEL, comments
  language: cel
  condition: "1 + // one\n2 * 3"
  value: 7
- name: CEL, the least integer
  language: cel
  condition: "-9223372036854775808 < 0x10"
  value: true
- name: CEL, overflow
  language: cel
  condition: "-9223372036854775808 / -1"
  error: "overflows"
- name: CEL, a literal that is too large
  language: cel
  condition: "9223372036854775808"
  error: "64-bit"
- name: CEL, or absorbs an error on its left
  language: cel
  condition: "resource.name == 'a' || true"
  value: true
- name: CEL, and absorbs an error on its left
  language: cel
  condition: "1 / 0 == 1 && false"
  value: false
- name: CEL, not keeps an error
  language: cel
  condition: "!resource.name.endsWith('x')"
  error: "no `resource.name`"
- name: CEL, only the chosen branch runs
  language: cel
  condition: "2 in [1, 2] ? size('n\u00e9') : 1 / 0"
  value: 2
- name: CEL, matches searches
  language: cel
  condition: "'dev-12'.matches('[0-9]+$') && 'abc'.contains('b')"
  value: true
- name: CEL, exists absorbs an error
  language: cel
  condition: "[0, 1].exists(n, 1 / n == 1)"
  value: true
- name: CEL, all and filter
  language: cel
  condition: "[1, 2, 3].filter(n, n > 1).all(n, n >= 2)"
  value: true
- name: CEL, summer time
  language: cel
  condition: "request.time.getHours('Europe/Berlin')"
  context: {"request": {"time": "2024-03-31T01:30:00Z"}}
  value: 3
- name: CEL, a fixed offset
  language: cel
  condition: "request.time.getDate('-02:30')"
  context: {"request": {"time": "2024-03-31T01:30:00Z"}}
  value: 30
- name: CEL, no such zone
  language: cel
  condition: "request.time.getHours('Mars/Base')"
  context: {"request": {"time": "2024-03-31T01:30:00Z"}}
  error: "not a time zone"
- name: CEL, a timestamp is given as text
  language: cel
  condition: "date('2024-02-28') + duration('36h0.5s')"
  value: "2024-02-29T12:00:00.5Z"
- name: CEL, a duration is given as text
  language: cel
  condition: "date('2024-03-31') - request.time"
  context: {"request": {"time": "2024-03-31T01:30:00Z"}}
  value: "-5400s"
- name: CEL, no such day
  language: cel
  condition: "date('2023-02-29')"
  error: "not a date"
- name: CEL, extract
  language: cel
  condition: "['a/b/c'.extract('a/{x}/'), 'a/b'.extract('z/{x}')]"
  value: ["b", ""]
- name: CEL, tags
  language: cel
  condition: "resource.matchTag('1/env', 'prod') && !resource.hasTagKeyId('tagKeys/9')"
  context: {"tags": [{"key": "1/env", "keyId": "tagKeys/1", "value": "prod", "valueId": "tagValues/2"}]}
  value: true
- name: CEL, an attribute's default
  language: cel
  condition: "api.getAttribute('x', []).hasOnly(['a'])"
  value: true
- name: CEL, an unknown function
  language: cel
  condition: "'a'.reverse()"
  error: "no function `reverse`"
- name: CEL, deep nesting
  language: cel
  condition: "!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!true"
  error: "100 levels deep"
- name: CEL, runaway macros
  language: cel
  condition: "[1,2,3,4,5,6,7,8].all(n, [1,2,3,4,5,6,7,8].all(n, [1,2,3,4,5,6,7,8].all(n, [1,2,3,4,5,6,7,8].all(n, [1,2,3,4,5,6,7,8].all(n, [1,2,3,4,5,6,7,8].all(n, [1,2,3,4,5,6,7,8].all(n, true)))))))"
  error: "too much work"
- name: Azure, actions ignore case
  language: azure
  condition: "ActionMatches{'Microsoft.Authorization/*/Write'}"
  context: {"action": "microsoft.authorization/locks/write"}
  value: true
- name: Azure, no suboperation
  language: azure
  condition: "NOT SubOperationMatches{'Blob.List'}"
  value: true
- name: Azure, strings keep case
  language: azure
  condition: "@Resource[a] StringEquals 'logs'"
  context: {"attributes": {"@Resource[a]": "Logs"}}
  value: false
- name: Azure, operators ignore case
  language: azure
  condition: "@Resource[a] boolequals true"
  context: {"attributes": {"@Resource[a]": true}}
  value: true
- name: Azure, like
  language: azure
  condition: "@Resource[a] StringLike 'a*c?'"
  context: {"attributes": {"@Resource[a]": "abcbcd"}}
  value: true
- name: Azure, an escaped star
  language: azure
  condition: "@Resource[a] StringLike 'a\\*'"
  context: {"attributes": {"@Resource[a]": "ab"}}
  value: false
- name: Azure, a GUID without dashes
  language: azure
  condition: "@Resource[a] ForAnyOfAnyValues:GuidEquals{11111111222233334444aaaaaaaaaaaa}"
  context: {"attributes": {"@Resource[a]": "11111111-2222-3333-4444-AAAAAAAAAAAA"}}
  value: true
- name: Azure, all of any
  language: azure
  condition: "@Resource[a] ForAllOfAnyValues:StringEquals {'x', 'y'}"
  context: {"attributes": {"@Resource[a]": ["x", "z"]}}
  value: false
- name: Azure, negation is for each pair
  language: azure
  condition: "{1, 2} ForAnyOfAllValues:NumericNotEquals {1, 3}"
  value: true
- name: Azure, seven digits of a second
  language: azure
  condition: "@Resource[a] DateTimeGreaterThan '2022-06-01T00:00:00.0Z'"
  context: {"attributes": {"@Resource[a]": "2022-06-01T00:00:00.0000001Z"}}
  value: true
- name: Azure, a missing attribute
  language: azure
  condition: "Exists @Request[b] OR @Request[b] StringEquals 'x'"
  value: false
- name: Azure, mixed connectives
  language: azure
  condition: "Exists @Request[a] AND Exists @Request[b] OR Exists @Request[c]"
  error: "parentheses"
- name: Azure, an unknown operator
  language: azure
  condition: "@Resource[a] StringEndsWith 'x'"
  error: "expected an operator"
- name: Azure, a value of another type
  language: azure
  condition: "@Resource[a] NumericEquals 1"
  context: {"attributes": {"@Resource[a]": "x"}}
  error: "type"
