// Plays the Pulumi engine's part: starts a policy pack, and calls its Analyzer service on loopback.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { root } from "../../../scripts/lib/paths.mjs";

const require = createRequire(createRequire(import.meta.url).resolve("@pulumi/policy"));
const { credentials } = require("@grpc/grpc-js");
const { Struct } = require("google-protobuf/google/protobuf/struct_pb");
const { AnalyzerClient } = require("@pulumi/pulumi/proto/analyzer_grpc_pb");
const proto = require("@pulumi/pulumi/proto/analyzer_pb");

export const urnOf = ({ type, name }) => `urn:pulumi:dev::shop::${type}::${name}`;

function filled(message, resource, props) {
  message.setType(resource.type).setName(resource.name).setUrn(urnOf(resource));
  return message.setProperties(Struct.fromJavaScript(props)).setOptions(new proto.AnalyzerResourceOptions());
}

function stackResource(resource) {
  const message = filled(new proto.AnalyzerResource(), resource, resource.outputs ?? resource.inputs);
  for (const [key, other] of Object.entries(resource.from ?? {})) {
    const urns = new proto.AnalyzerPropertyDependencies().setUrnsList([urnOf(other)]);
    message.getPropertydependenciesMap().set(key, urns);
  }
  return message;
}

/** `args` are Node's. The pack ends with the test. */
export async function startPack(test, args) {
  const env = { ...process.env, PULUMI_SKIP_UPDATE_CHECK: "true" };
  const pack = spawn(process.execPath, args, { cwd: root, env, stdio: ["ignore", "pipe", "inherit"] });
  test.after(() => pack.kill());
  const { value: port } = await createInterface(pack.stdout)[Symbol.asyncIterator]().next();
  if (!/^\d+$/.test(port)) throw new Error("the pack did not start");
  const client = new AnalyzerClient(`127.0.0.1:${port}`, credentials.createInsecure(), { "grpc.enable_http_proxy": 0 });
  test.after(() => client.close());

  const call = async (method, request) =>
    (await promisify(client[method]).call(client, request)).getDiagnosticsList().map((it) => ({
      policy: it.getPolicyname(),
      mandatory: it.getEnforcementlevel() === proto.EnforcementLevel.MANDATORY,
      message: it.getMessage(),
      urn: it.getUrn(),
    }));

  /** Each resource with its inputs, and then the stack with the outputs. */
  return async function preview(resources) {
    const diagnostics = [];
    for (const it of resources) {
      diagnostics.push(...(await call("analyze", filled(new proto.AnalyzeRequest(), it, it.inputs))));
    }
    const stack = new proto.AnalyzeStackRequest().setResourcesList(resources.map(stackResource));
    return [...diagnostics, ...(await call("analyzeStack", stack))];
  };
}
