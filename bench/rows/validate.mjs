// The two rows whose peer is the engine inside the CDK.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readJson } from "../../scripts/lib/node-modules.mjs";
import { compare } from "../figures.mjs";
import { writeTemplate } from "../inputs/cloudformation.mjs";
import { takeTurns, timeCheck, timeProgram, verify } from "../measure.mjs";
import { npmPeer } from "../peers.mjs";

/** @param {string} path @param {number} runs */
function race(path, runs) {
  const { label } = npmPeer("@aws/cloudformation-validate");
  const samples = takeTurns(runs, {
    bylaw: () => timeCheck(path, "--pack", "aws"),
    baseline: () => timeProgram("validate.mjs", [path]),
  });
  const resources = Object.keys(readJson(path).Resources).length;
  const { summary } = samples.bylaw[0].output;
  const { status, metadata, diagnostics } = samples.baseline[0].output;
  verify(summary.resources >= resources && summary.fail > 0, `Bylaw did not judge all ${resources} resources`);
  verify(
    status === "OK" && metadata.resourcesScanned === resources,
    `${label} did not judge all ${resources} resources`,
  );
  const notes = [
    `Bylaw has the ${summary.policies} rules of the aws pack: ${summary.fail} findings.`,
    `The peer has its own ${metadata.rulesEvaluated} rules, which also check schemas and syntax: ${diagnostics.length} findings.`,
  ];
  return { peer: label, samples, notes };
}

/** @type {import("../figures.mjs").Row} */
export const oneBucket = {
  name: "one-bucket",
  runs: 5,
  measure({ scratch, runs }) {
    const path = join(scratch, "template.json");
    writeFileSync(path, JSON.stringify({ Resources: { Bucket: { Type: "AWS::S3::Bucket" } } }));
    const { samples, ...rest } = race(path, runs);
    return { ...rest, figures: [compare("One bucket, whole process", "ms", samples, ({ ms }) => ms, 1 / 10)] };
  },
};

/** @type {import("../figures.mjs").Row} */
export const largeTemplate = {
  name: "large-template",
  runs: 5,
  measure({ corpus, scratch, runs }) {
    const path = corpus ? join(corpus, "cloudformation", "large-500.json") : writeTemplate(scratch, 500);
    const { samples, ...rest } = race(path, runs);
    const figures = [
      compare("500 resources, whole process", "ms", samples, ({ ms }) => ms, 1 / 15),
      compare("500 resources, peak memory", "MB", samples, ({ peakMb }) => peakMb, 1 / 4),
    ];
    return { ...rest, figures };
  },
};
