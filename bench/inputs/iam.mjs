import { writeFileSync } from "node:fs";
import { join } from "node:path";

const ACCOUNT = "111122223333";

/** A JSON Lines file of `{ request, policies, expected }`. @param {import("../figures.mjs").Setting} setting */
export function decisionsFile({ corpus, scratch }) {
  if (corpus) return join(corpus, "iam", "aws-decisions.jsonl");
  const path = join(scratch, "decisions.jsonl");
  writeFileSync(path, Array.from({ length: 1000 }, (_, index) => JSON.stringify(decision(index))).join("\n"));
  return path;
}

/** @param {number} index */
function decision(index) {
  /** @param {object[]} Statement */
  const policy = (...Statement) => ({ Version: "2012-10-17", Statement });
  const [team, expected] =
    [
      ["blue", "allow"],
      ["green", "implicit-deny"],
      ["red", "explicit-deny"],
    ][index % 3] ?? [];
  /** @param {string} Effect @param {string} name */
  const forTeam = (Effect, name) => ({
    Effect,
    Action: "s3:Get*",
    Resource: `arn:aws:s3:::data${index}/*`,
    Condition: { StringEquals: { "aws:PrincipalTag/team": name } },
  });
  const allowAll = policy({ Effect: "Allow", Action: "*", Resource: "*" });
  return {
    request: {
      principal: `arn:aws:iam::${ACCOUNT}:user/dev`,
      action: "s3:GetObject",
      resource: `arn:aws:s3:::data${index}/report.csv`,
      resourceAccount: ACCOUNT,
      context: { "aws:PrincipalTag/team": team },
    },
    policies: {
      identity: [policy(forTeam("Allow", "blue"), forTeam("Deny", "red"))],
      ...(index % 2 === 0 && { boundary: allowAll, scp: [[allowAll]] }),
    },
    expected,
  };
}

/** Config Connector objects, each of which grants one member a role on a bucket. @param {string} folder @param {number} count */
export function writeBindings(folder, count) {
  const members = Array.from({ length: count }, (_, index) => ({
    apiVersion: "iam.cnrm.cloud.google.com/v1beta1",
    kind: "IAMPolicyMember",
    metadata: { name: `grant-${index}` },
    spec: {
      member: `user:person${index}@example.com`,
      role: "roles/storage.objectViewer",
      resourceRef: { kind: "StorageBucket", external: `bucket-${index % 10}` },
    },
  }));
  const path = join(folder, "bindings.yaml");
  writeFileSync(path, members.map((member) => `---\n${JSON.stringify(member)}\n`).join(""));
  return path;
}
