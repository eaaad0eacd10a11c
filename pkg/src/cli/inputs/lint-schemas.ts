import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** A resource type's schema, in the form that scripts/lib/type-table.mjs describes. */
type Schema = Record<string, Record<string, string>>;

/** Answers the linter: a type's schema, or for an empty name the list of types. */
export function loadSchemas(): (type: string) => Schema | string[] {
  const file = readFileSync(join(__dirname, "cloudformation-types.json.gz"));
  const table: Record<string, Schema | null> = JSON.parse(gunzipSync(file).toString());
  return (type) => (type === "" ? Object.keys(table) : asResource(table[type]));
}

/** Adds the keys that a resource has beside its properties in a template or a change set. */
function asResource(schema: Schema | null | undefined): Schema {
  // A resource may have these attributes too, but where the type has such a property, that is what a rule means.
  const rare = ["Connectors", "Description", "IgnoreGlobals", "Version"].filter(
    (key) => schema?.Properties?.[key] === undefined,
  );
  const state = {
    ...Object.fromEntries(rare.map((key) => [key, "?"])),
    properties: schema ? "Properties" : "?",
    type: "",
    name: "",
    tags: "?",
    Condition: "",
    CreationPolicy: "?",
    DeletionPolicy: "",
    DependsOn: "?",
    Metadata: "?",
    UpdatePolicy: "?",
    UpdateReplacePolicy: "",
  };
  const Body = { size: "", parameters: "[", requiredParameters: "[", capabilities: "[" };
  return { ...schema, Resource: { ...state, before: "State", change: "?", body: "Body" }, State: state, Body };
}
