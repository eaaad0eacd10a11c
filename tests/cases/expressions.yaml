# Syntax
- expression: "[ toUpper ( 'ok' ) ]"
  value: "OK"
- expression: "[TOLOWER('Don''t')]"
  value: "don't"
- expression: "[[kept]"
  value: "[kept]"
- expression: "[unclosed"
  value: "[unclosed"
- expression: "[createObject('Outer', createArray(4, createObject('x', 9))).outer[1]['X']]"
  value: 9
- expression: "[concat('a' 'b')]"
  error: "expected `,` or `)`"
- expression: "[concat('open)]"
  error: "no closing quote"
- expression: "[not(false)]"
  error: "`false` is not a call"
- expression: "[add(1, 2.5)]"
  error: "64-bit integer"
- expression: "[lenght('abc')]"
  error: "did you mean `length`?"
- expression: "[variables('v')]"
  error: "not available in a policy rule"
- expression: "[listKeys('id', '2024-01-01')]"
  error: "not available in a policy rule"
- expression: "[field('type')]"
  dialect: template
  error: "not available in a template"
- expression: "[take('abc')]"
  error: "`take` takes 2 arguments, not 1"
- expression: "[createObject('lonely')]"
  error: "an even number of arguments"
- expression: "[createObject('colour', 1).color]"
  error: "did you mean `colour`?"
- expression: "[createArray('x')[-1]]"
  error: "no index"
- expression: "[null().name]"
  error: "cannot read the key `name` of null"

# Logic and comparison
- expression: "[if(less(2, 3), 'small', createArray()[0])]"
  value: "small"
- expression: "[if(1, 'a', 'b')]"
  error: "`if` needs a boolean, not an integer"
- expression: "[or(false(), false(), not(false()))]"
  value: true
- expression: "[and(true(), 'true')]"
  error: "`and` needs a boolean"
- expression: "[bool('TRUE')]"
  value: true
- expression: "[bool('yes')]"
  error: "`bool` needs"
- expression: "[coalesce(null(), createArray(), 5)]"
  value: []
- expression: "[equals(json('{\"a\":1,\"b\":[2]}'), json('{\"B\":[2],\"A\":1}'))]"
  value: true
- expression: "[equals(createArray(1, 2), createArray(2, 1))]"
  value: false
- expression: "[greater('Zebra', 'apple')]"
  value: true
- expression: "[lessOrEquals('_x', '0x')]"
  value: true
- expression: "[greaterOrEquals(true(), 1)]"
  error: "two numbers or two strings"
- expression: "[fail('no such size')]"
  dialect: template
  error: "no such size"

# Numbers
- expression: "[mul(sub(2, 9), 6)]"
  value: -42
- expression: "[add(9223372036854775807, 1)]"
  error: "overflows"
- expression: "[div(-9223372036854775808, -1)]"
  error: "overflows"
- expression: "[mod(4, 0)]"
  error: "divide by zero"
- expression: "[int('-12')]"
  value: -12
- expression: "[int('2.5')]"
  error: "`int` needs an integer"
- expression: "[float('0.25')]"
  value: 0.25
- expression: "[max(range(3, 4))]"
  value: 6
- expression: "[min(4, 'two')]"
  error: "`min` needs a number"

# Strings
- expression: "[concat('port-', 8080, '-', false())]"
  value: "port-8080-False"
- expression: "[concat('x', null(), 'y')]"
  value: "xy"
- expression: "[concat(null(), 'y')]"
  dialect: template
  error: "not null"
- expression: "[length(null())]"
  value: 0
- expression: "[toUpper(null())]"
  value: ""
- expression: "[toUpper('straße')]"
  value: "STRAßE"
- expression: "[substring('storage', 2, 3)]"
  value: "ora"
- expression: "[substring('storage', -1, 3)]"
  error: "within the string"
- expression: "[skip('storage', 99)]"
  value: ""
- expression: "[indexOf('🙂 Here', 'HERE')]"
  value: 3
- expression: "[lastIndexOf(createArray(7, 8, 7), 7)]"
  value: 2
- expression: "[replace('1.2.3', '.', '')]"
  value: "123"
- expression: "[replace('abc', '', '-')]"
  error: "empty string"
- expression: "[split('a;;b,c', createArray(',', ';'))]"
  value: ["a", "", "b", "c"]
- expression: "[split('/a/b/c', '/')[2]]"
  value: "b"
- expression: "[split('a/b', '/')[2]]"
  error: "no index"
- expression: "[last(split('/a/b/c', '/'))]"
  value: "c"
- expression: "[first(split('a=b', '='))]"
  value: "a"
- expression: "[padLeft('7', 3)]"
  value: "  7"
- expression: "[padLeft('7', 3, 'ab')]"
  error: "single character"
- expression: "[join(createArray('a', true(), 3), '|')]"
  value: "a|True|3"
- expression: "[string(createObject('on', true()))]"
  value: "{\"on\":true}"
- expression: "[empty(0)]"
  error: "`empty` needs"
- expression: "[like('Prod-Web-01', 'prod-*-0*')]"
  dialect: template
  value: true
- expression: "[like('aba', 'ab*ba')]"
  dialect: template
  value: false
- expression: "[format('{1}{0}{{{1}}}', 'a', 'b')]"
  value: "ba{b}"
- expression: "[format('{0:D4}/{0,5}/{0:000}', -12)]"
  value: "-0012/  -12/-012"
- expression: "[format('{0:#,##0.0#}', json('9876.5'))]"
  value: "9,876.5"
- expression: "[format('{0:E2}', 12345)]"
  value: "1.23E+004"
- expression: "[format('{2}', 'a')]"
  error: "no argument"

# Encodings
- expression: "[base64ToString(base64('naïve'))]"
  value: "naïve"
- expression: "[base64ToString('abc')]"
  error: "valid base64"
- expression: "[dataUri('Hi')]"
  value: "data:text/plain;charset=utf8;base64,SGk="
- expression: "[dataUriToString('data:,two%20words')]"
  value: "two words"
- expression: "[json('{size: ''S'',}')]"
  value: {"size": "S"}
- expression: "[uriComponent('é ~*')]"
  value: "%C3%A9%20~%2A"
- expression: "[uri('https://host.test/a/b/c.json?sig=1', '../d.sh')]"
  value: "https://host.test/a/d.sh"
- expression: "[uri('https://host.test/a/', '/b')]"
  value: "https://host.test/a/b"
- expression: "[uri('host.test', 'b')]"
  error: "absolute base URI"
- expression: "[equals(uniqueString('a', 'b'), uniqueString('a-b'))]"
  value: true
- expression: "[length(uniqueString(''))]"
  value: 13
- expression: "[substring(guid('x', 'y'), 14, 1)]"
  value: "5"

# Collections
- expression: "[concat(createArray(1), createArray(1, 2))]"
  value: [1, 1, 2]
- expression: "[concat(createArray(1), 'a')]"
  error: "needs an array"
- expression: "[union(createArray(3, 3, 1), createArray(2, 1))]"
  value: [3, 1, 2]
- expression: "[union(createArray(1), createObject())]"
  error: "needs an object"
- expression: "[union(json('{\"a\":{\"x\":1},\"b\":1}'), json('{\"a\":{\"y\":2}}'))]"
  value: {"a": {"x": 1, "y": 2}, "b": 1}
- expression: "[intersection(createArray(2, 1, 2), createArray(1, 2))]"
  value: [2, 1]
- expression: "[items(createObject('b', 1, 'A', 2))]"
  value: [{"key": "A", "value": 2}, {"key": "b", "value": 1}]
- expression: "[createObject('k', 1, 'k', 2)]"
  error: "twice"
- expression: "[range(1, -1)]"
  error: "a count from 0 to 10000"
- expression: "[shallowMerge(json('[{\"a\":{\"x\":1}},{\"a\":{\"y\":2}}]'))]"
  dialect: template
  value: {"a": {"y": 2}}
- expression: "[flatten(json('[[1],[],[2,[3]]]'))]"
  dialect: template
  value: [1, 2, [3]]
- expression: "[distinct(createArray('a', 'A', 'a'))]"
  dialect: template
  value: ["a", "A"]
- expression: "[objectKeys(createObject('m', 1, 'n', null()))]"
  dialect: template
  value: ["m", "n"]
- expression: "[tryGet(json('{\"a\":[{\"b\":5}]}'), 'a', 0, 'b')]"
  dialect: template
  value: 5
- expression: "[tryGet(json('{\"a\":[]}'), 'a', 0, 'b')]"
  dialect: template
  value: null

# Lambdas
- expression: "[map(createArray(5, 6), lambda('n', 'i', mul(lambdaVariables('n'), lambdaVariables('i'))))]"
  dialect: template
  value: [0, 6]
- expression: "[filter(range(0, 7), lambda('n', equals(mod(lambdaVariables('n'), 3), 0)))]"
  dialect: template
  value: [0, 3, 6]
- expression: "[reduce(range(1, 4), 100, lambda('sum', 'n', add(lambdaVariables('sum'), lambdaVariables('n'))))]"
  dialect: template
  value: 110
- expression: "[sort(createArray(3, 1, 2), lambda('a', 'b', greater(lambdaVariables('a'), lambdaVariables('b'))))]"
  dialect: template
  value: [3, 2, 1]
- expression: "[toObject(createArray('a', 'bc'), lambda('s', lambdaVariables('s')), lambda('s', length(lambdaVariables('s'))))]"
  dialect: template
  value: {"a": 1, "bc": 2}
- expression: "[groupBy(createArray('ab', 'c', 'ad'), lambda('s', first(lambdaVariables('s'))))]"
  dialect: template
  value: {"a": ["ab", "ad"], "c": ["c"]}
- expression: "[mapValues(createObject('k', 'v'), lambda('s', toUpper(lambdaVariables('s'))))]"
  dialect: template
  value: {"k": "V"}
- expression: "[map(createArray(1), lambda('a', lambdaVariables('b')))]"
  dialect: template
  error: "finds no variable"
- expression: "[map(createArray(1), 2)]"
  dialect: template
  error: "needs a lambda"
- expression: "[map(range(0, 2000), lambda('a', length(map(range(0, 2000), lambda('b', 0)))))]"
  dialect: template
  error: "limit of 1000000 steps"
- expression: "[reduce(range(0, 40), 'x', lambda('s', 'n', concat(lambdaVariables('s'), lambdaVariables('s'))))]"
  dialect: template
  error: "limit of 16 MB"
- expression: "[reduce(range(0, 999), 0, lambda('a', 'n', createArray(lambdaVariables('a'))))]"
  dialect: template
  error: "levels deep"

# Times
- expression: "[addDays('2023-03-01', -1)]"
  value: "2023-02-28T00:00:00.0000000Z"
- expression: "[addDays('2023-03-01T01:30:00.25+02:00', 0)]"
  value: "2023-02-28T23:30:00.2500000Z"
- expression: "[addDays('2023-03-01', 9999999)]"
  error: "outside the years"
- expression: "[dateTimeAdd('2023-01-31 08:00:00Z', 'P1MT90M')]"
  dialect: template
  value: "2023-02-28 09:30:00Z"
- expression: "[dateTimeAdd('20230105T000000Z', '-P1W', 'ddd d MMM yy')]"
  dialect: template
  value: "Thu 29 Dec 22"
- expression: "[dateTimeAdd('2023-01-05', '3 days')]"
  dialect: template
  error: "ISO 8601 duration"
- expression: "[dateTimeFromEpoch(86401)]"
  dialect: template
  value: "1970-01-02T00:00:01Z"
- expression: "[dateTimeToEpoch('1970-01-01T01:00:00Z')]"
  dialect: template
  value: 3600

# Networks
- expression: "[ipRangeContains('172.16.0.5-172.16.1.255', '172.16.1.0/24')]"
  value: true
- expression: "[ipRangeContains('::/0', '2001:db8::-2001:db8::ff')]"
  value: true
- expression: "[ipRangeContains('0.0.0.0/0', '::1')]"
  error: "IPv4 with IPv6"
- expression: "[ipRangeContains('10.0.0.0/33', '10.0.0.1')]"
  error: "needs an address"
- expression: "[parseCidr('192.0.2.77/26')]"
  dialect: template
  value: {"network": "192.0.2.64", "netmask": "255.255.255.192", "broadcast": "192.0.2.127", "firstUsable": "192.0.2.65", "lastUsable": "192.0.2.126", "cidr": 26}
- expression: "[cidrSubnet('2001:db8::/48', 52, 3)]"
  dialect: template
  value: "2001:db8:0:3000::/52"
- expression: "[cidrSubnet('192.0.2.0/24', 26, 4)]"
  dialect: template
  error: "index of a subnet"
- expression: "[cidrHost('192.0.2.0/24', 9)]"
  dialect: template
  value: "192.0.2.10"

# Unknowns
- expression: "[toLower(resourceGroup().name)]"
  unknown: true
- expression: "[equals(resourceGroup().name, resourceGroup().name)]"
  value: true
- expression: "[if(equals(resourceGroup().name, 'a'), 1, div(1, 0))]"
  unknown: true
- expression: "[and(equals(resourceGroup().name, 'a'), false())]"
  value: false
- expression: "[or(equals(resourceGroup().name, 'a'), true())]"
  value: true
- expression: "[startsWith(concat('rg-', resourceGroup().name), 'RG')]"
  value: true
- expression: "[startsWith(concat('rg-', resourceGroup().name), 'vm')]"
  value: false
- expression: "[startsWith(concat('rg-', resourceGroup().name), 'rg-a')]"
  unknown: true
- expression: "[endsWith(toUpper(format('{0}.log', resourceGroup().name)), '.txt')]"
  value: false
- expression: "[contains(concat(resourceGroup().name, '/disks/', resourceGroup().name), 'disks')]"
  value: true
- expression: "[equals(concat('rg-', resourceGroup().name), 'other')]"
  value: false
- expression: "[empty(uniqueString(resourceGroup().id))]"
  value: false
- expression: "[take(concat('logs', resourceGroup().name), 3)]"
  value: "log"
- expression: "[last(split(concat(resourceGroup().id, '/subnets/web'), '/'))]"
  value: "web"
- expression: "[last(split(concat('/subnets/', resourceGroup().name), '/'))]"
  unknown: true
- expression: "[split(concat('a/b/', resourceGroup().name), '/')[1]]"
  value: "b"
- expression: "[length(createArray(resourceGroup().name, 2))]"
  value: 2
- expression: "[contains(createArray(resourceGroup().name, 'b'), 'b')]"
  value: true
- expression: "[contains(createArray(resourceGroup().name, 'b'), 'c')]"
  unknown: true
- expression: "[union(resourceGroup().tags, createObject('env', 'test')).env]"
  value: "test"
- expression: "[union(createObject('env', 'test'), resourceGroup().tags).env]"
  unknown: true
- expression: "[createObject(resourceGroup().name, 1, 'b', 2).b]"
  value: 2
- expression: "[length(createObject(resourceGroup().name, 1))]"
  unknown: true
