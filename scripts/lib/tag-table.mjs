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
function formMark(spec, type, variant) {
  if (type?.type === "map" || (type?.type === "json" && variant === "map")) return "{";
  if (type?.type !== "array") return "?";
  if (type.element.type === "tag") return "";
  if (type.element.type !== "ref") return "?";
  const { properties } = spec.get("typeDefinition", type.element.reference.$ref);
  return Object.keys(properties).sort().join() === "Key,Value" ? "" : "?";
}

function buildTable() {
  /** @type {Map<string, string>} */
  const lines = new Map();
  const spec = loadAwsServiceSpecSync();
  for (const { cloudFormationType, tagInformation, properties } of spec.all("resource")) {
    // The specification does not mark every type that has tags.
    const property = tagInformation?.tagPropertyName ?? ["Tags", "TagSpecifications"].find((key) => key in properties);
    const entry = property ? property + formMark(spec, properties[property]?.type, tagInformation?.variant) : "";
    if (entry === "Tags") continue;
    const cut = cloudFormationType.lastIndexOf("::");
    const service = cloudFormationType.slice(0, cut);
    lines.set(service, `${lines.get(service) ?? service} ${cloudFormationType.slice(cut + 2)}=${entry}`);
  }
  return [...lines.values()].join("\n");
}
