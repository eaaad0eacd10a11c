// usage: synth.mjs none|nag|bylaw OUTDIR
// The CPU time of loading a plugin and synthesizing 400 resources in 4 stacks.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { requireOwn, requirePeer } from "./packages.mjs";

const [plugin, outdir = ""] = process.argv.slice(2);
const { App, Stack, Validations, aws_dynamodb, aws_iam, aws_s3, aws_sns, aws_sqs } = requireOwn("aws-cdk-lib");

// In this mode a violation sets the exit status, and does not throw.
const app = new App({ outdir, analyticsReporting: false, context: { "@aws-cdk/core:appMode": "process" } });
for (const name of ["A", "B", "C", "D"]) {
  const stack = new Stack(app, name, { env: { account: "111122223333", region: "eu-west-1" } });
  for (let index = 0; index < 20; index++) {
    new aws_s3.Bucket(stack, `Bucket${index}`, { versioned: index % 2 === 0 });
    new aws_sqs.Queue(stack, `Queue${index}`);
    new aws_sns.Topic(stack, `Topic${index}`);
    new aws_dynamodb.Table(stack, `Table${index}`, { partitionKey: { name: "id", type: "S" } });
    new aws_iam.Role(stack, `Role${index}`, { assumedBy: new aws_iam.ServicePrincipal("lambda.amazonaws.com") });
  }
}

const start = process.cpuUsage();
if (plugin === "nag") Validations.of(app).addPlugins(new (requirePeer("cdk-nag").AwsSolutionsChecks)(app));
if (plugin === "bylaw") Validations.of(app).addPlugins(new (requireOwn("bylaw/cdk").BylawPlugin)({ packs: ["aws"] }));
/** @type {{ stacks: { template: { Resources: object } }[] }} */
const { stacks } = app.synth();
const { user, system } = process.cpuUsage(start);

const report = join(outdir, "validation-report.json");
/** @type {{ violations: { ruleName: string, violatingConstructs: unknown[] }[] }[]} */
const reports = existsSync(report) ? JSON.parse(readFileSync(report, "utf8")).pluginReports : [];
const violations = reports.flatMap(({ violations }) => violations);
console.log(
  JSON.stringify({
    cpuMs: (user + system) / 1000,
    resources: stacks.flatMap(({ template }) => Object.keys(template.Resources)).length,
    rules: new Set(violations.map(({ ruleName }) => ruleName)).size,
    findings: violations.flatMap(({ violatingConstructs }) => violatingConstructs).length,
  }),
);
