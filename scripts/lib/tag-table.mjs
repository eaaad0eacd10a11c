// Which CloudFormation types take tags, in the form that src/formats/cloudformation/tag_table.rs reads.
import { loadAwsServiceSpecSync } from "@aws-cdk/aws-service-spec";

/** The package that the table is made from, as a bundled file's path would name it. */
export const TAG_TABLE_SOURCE = "node_modules/@aws-cdk/aws-service-spec";

/** @type {string | undefined} */
let table;

/** Lists only the types whose tags are not a list of `Key` and `Value` under `Tags`. */
export function tagTable() {
  table ??= buildTable();
  return table;
}

/**
 * @param {ReturnType<typeof loadAwsServiceSpecSync>} spec
 * @param {import("@aws-cdk/service-spec-types").PropertyType | undefined} type
 * @param {string | undefined} variant
 */
function formOf(spec, type, variant) {
  if (type?.type === "map" || (type?.type === "json" && variant === "map")) return "map";
  if (type?.type !== "array") return "other";
  if (type.element.type === "tag") return "list";
  if (type.element.type !== "ref") return "other";
  const { properties } = spec.get("typeDefinition", type.element.reference.$ref);
  return Object.keys(properties).sort().join() === "Key,Value" ? "list" : "other";
}

function buildTable() {
  /** @type {Record<string, { name: string, form: string } | null>} */
  const byType = {};
  const spec = loadAwsServiceSpecSync();
  for (const { cloudFormationType, tagInformation, properties } of spec.all("resource")) {
    // The specification does not mark every type that has tags.
    const name = tagInformation?.tagPropertyName ?? ["Tags", "TagSpecifications"].find((key) => key in properties);
    if (!name) {
      byType[cloudFormationType] = null;
      continue;
    }
    const form = formOf(spec, properties[name]?.type, tagInformation?.variant);
    if (name !== "Tags" || form !== "list") byType[cloudFormationType] = { name, form };
  }
  return JSON.stringify(byType);
}
