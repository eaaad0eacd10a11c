import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { run } from "../../scripts/lib/commands.mjs";

/** @typedef {import("../figures.mjs").Setting} Setting */

const GENERATED_TEMPLATES = 305;
const RESOURCES_PER_TEMPLATE = 12;

/** @param {Setting} setting */
export function templateFolder({ corpus, scratch }) {
  if (corpus) run("tar", ["-xzf", join(corpus, "cloudformation", "templates.tar.gz"), "-C", scratch]);
  else writeTemplates(scratch, GENERATED_TEMPLATES);
  const files = readdirSync(scratch, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()).length;
  return { folder: scratch, files };
}

/** Half are JSON and half YAML. @param {string} folder @param {number} count */
export function writeTemplates(folder, count) {
  const small = template(RESOURCES_PER_TEMPLATE);
  const [json, yaml] = [JSON.stringify(small, null, 2), stringify(small)];
  mkdirSync(folder, { recursive: true });
  for (let index = 0; index < count; index++) {
    if (index % 2 === 0) writeFileSync(join(folder, `${index}.json`), json);
    else writeFileSync(join(folder, `${index}.yaml`), yaml);
  }
}

/** @param {string} folder @param {number} size */
export function writeTemplate(folder, size) {
  const path = join(folder, "template.json");
  writeFileSync(path, JSON.stringify(template(size), null, 2));
  return path;
}

/** @param {number} size */
export function template(size) {
  const resources = Array.from({ length: size }, (_, index) => [`Resource${index}`, resource(index)]);
  return { Parameters: { Env: { Type: "String", Default: "dev" } }, Resources: Object.fromEntries(resources) };
}

/** @param {number} index */
function resource(index) {
  const Tags = [{ Key: "Name", Value: { "Fn::Sub": `\${AWS::StackName}-\${Env}-${index}` } }];
  if (index % 4 !== 0) return { Type: "AWS::SQS::Queue", Properties: { VisibilityTimeout: 30, Tags } };
  const Status = index % 12 === 0 ? "Suspended" : "Enabled";
  return { Type: "AWS::S3::Bucket", Properties: { VersioningConfiguration: { Status }, Tags } };
}
