// The properties of each CloudFormation type, in the form that src/tools/lint/cloudformation.rs reads.
//
// A type's schema names structures, starting from `Properties`. Each gives its keys a shape: a structure's name, `` for
// a plain value, `?` for anything, `[` before the shape of a list's members, or `{` before that of a map's values.
// Alternatives are joined by `|`.
import { gzipSync } from "node:zlib";
import { loadAwsServiceSpecSync } from "@aws-cdk/aws-service-spec";

/** @typedef {ReturnType<typeof loadAwsServiceSpecSync>} Database */
/** @typedef {import("@aws-cdk/service-spec-types").PropertyType} PropertyType */
/** @typedef {import("@aws-cdk/service-spec-types").ResourceProperties} Properties */

/** Types that take any property, or that the specification lacks. */
const OPEN_TYPES = [
  "AWS::CloudFormation::CustomResource",
  "AWS::CDK::Metadata",
  "AWS::Serverless::CapacityProvider",
  "AWS::Serverless::Connector",
  "AWS::Serverless::GraphQLApi",
];

/** Gzipped JSON: each type's schema by its name, or null where the properties are not known. */
export function typeTable() {
  const database = loadAwsServiceSpecSync();
  /** @type {Record<string, object | null>} */
  const table = {};
  for (const { cloudFormationType, properties } of database.all("resource")) {
    // The specification lags far behind SAM.
    table[cloudFormationType] = cloudFormationType.startsWith("AWS::Serverless::")
      ? null
      : schemaOf(properties, database);
  }
  for (const name of OPEN_TYPES) table[name] = null;
  return gzipSync(JSON.stringify(table), { level: 9 });
}

/**
 * @param {Properties} topLevel
 * @param {Database} database
 */
function schemaOf(topLevel, database) {
  /** @type {Record<string, Record<string, string>>} */
  const schema = {};
  /** @type {Map<string, string>} */
  const names = new Map();

  /** @type {(name: string, properties: Properties) => void} */
  const define = (name, properties) => {
    const shapes = Object.entries(properties).map(([key, { type, previousTypes = [] }]) => {
      // A property that was once untyped is no longer free.
      const types = [type, ...previousTypes.filter((earlier) => !shapesOf(earlier).some((it) => it.endsWith("?")))];
      return [key, [...new Set(types.flatMap(shapesOf))].join("|")];
    });
    schema[name] = Object.fromEntries(shapes);
  };

  /** @type {(type: PropertyType) => string[]} */
  const shapesOf = (type) => {
    switch (type.type) {
      case "json":
        return ["?"];
      case "tag":
        schema.Tag = { Key: "", Value: "" };
        return ["Tag"];
      case "array":
        return shapesOf(type.element).map((shape) => `[${shape}`);
      case "map":
        return shapesOf(type.element).map((shape) => `{${shape}`);
      case "union":
        return type.types.flatMap(shapesOf);
      case "ref":
        return [structure(type.reference.$ref)];
      default:
        return [""];
    }
  };

  /** @type {(id: string) => string} */
  const structure = (id) => {
    const { properties } = database.get("typeDefinition", id);
    if (Object.keys(properties).length === 0) return "?";
    const known = names.get(id);
    if (known !== undefined) return known;
    const name = String(names.size);
    names.set(id, name);
    define(name, properties);
    return name;
  };

  define("Properties", topLevel);
  return schema;
}
