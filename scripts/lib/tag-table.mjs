// Which CloudFormation types take tags, in the form that src/formats/cloudformation/tag_table.rs reads.
import { loadAwsServiceSpecSync } from "@aws-cdk/aws-service-spec";

/** The package that the table is made from, as a bundled file's path would name it. */
export const TAG_TABLE_SOURCE = "node_modules/@aws-cdk/aws-service-spec";

/** @type {string | undefined} */
let table;

/** Lists only the types whose tags are not under `Tags`. */
export function tagTable() {
  table ??= buildTable();
  return table;
}

function buildTable() {
  /** @type {Map<string, string>} */
  const lines = new Map();
  for (const { cloudFormationType, tagInformation, properties } of loadAwsServiceSpecSync().all("resource")) {
    // The specification does not mark every type that has tags.
    const property = tagInformation?.tagPropertyName ?? ["Tags", "TagSpecifications"].find((key) => key in properties);
    if (property === "Tags") continue;
    const cut = cloudFormationType.lastIndexOf("::");
    const service = cloudFormationType.slice(0, cut);
    lines.set(service, `${lines.get(service) ?? service} ${cloudFormationType.slice(cut + 2)}=${property ?? ""}`);
  }
  return [...lines.values()].join("\n");
}
