import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { run } from "../scripts/lib/commands.mjs";

/** @typedef {{ name: string, path: string, files: number }} Workload */

const GENERATED_TEMPLATES = 305;
const RESOURCES_PER_TEMPLATE = 12;
const RESOURCES_IN_LARGE_TEMPLATE = 500;

/**
 * @param {string} corpus
 * @param {string} scratch an empty folder
 * @returns {Workload[]}
 */
export function corpusWorkloads(corpus, scratch) {
  const { folder, large } = layOut(scratch);
  run("tar", ["-xzf", join(corpus, "cloudformation", "templates.tar.gz"), "-C", folder]);
  copyFileSync(join(corpus, "cloudformation", "large-500.json"), large);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()).length;
  return [
    { name: `${files} templates`, path: folder, files },
    { name: "large-500.json", path: large, files: 1 },
  ];
}

/**
 * @param {string} scratch an empty folder
 * @returns {Workload[]}
 */
export function generatedWorkloads(scratch) {
  const { folder, large } = layOut(scratch);
  const small = template(RESOURCES_PER_TEMPLATE);
  for (let index = 0; index < GENERATED_TEMPLATES; index++) {
    if (index % 2 === 0) writeFileSync(join(folder, `${index}.json`), JSON.stringify(small, null, 2));
    else writeFileSync(join(folder, `${index}.yaml`), stringify(small));
  }
  writeFileSync(large, JSON.stringify(template(RESOURCES_IN_LARGE_TEMPLATE), null, 2));
  return [
    { name: `${GENERATED_TEMPLATES} generated templates`, path: folder, files: GENERATED_TEMPLATES },
    { name: `${RESOURCES_IN_LARGE_TEMPLATE} generated resources`, path: large, files: 1 },
  ];
}

/** @param {string} scratch */
function layOut(scratch) {
  const folder = join(scratch, "templates");
  mkdirSync(folder);
  return { folder, large: join(scratch, "large.json") };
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
