import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { root } from "../../../scripts/lib/paths.mjs";
import { consumerProject, MAIN_JOB, MAIN_JOB_ANSWER } from "../support/consumer.mjs";
import { folderWith } from "../support/folders.mjs";

const typedProgram = `
import { BylawError, Engine, evaluate, init, read, type Result, type Source } from "bylaw";
import { BylawPlugin } from "bylaw/cdk";
import { BylawValidation } from "bylaw/cdk8s";
import type { HookOptions } from "bylaw/cdktf";
const options: HookOptions = { packs: ["aws"], failOn: ["audit"] };
export const hooks = [new BylawPlugin(options), new BylawValidation(options)];
const sources: Source[] = [{ name: "stack.yaml", text: "" }];
export const results: Result[] = new Engine({ packs: ["recommended"] }).check(sources, { all: true }).results;
export const line: number | undefined = read(sources).resources[0].location.line;
export const others: [unknown, Promise<void>, string] = [evaluate("[true()]"), init(), new BylawError("").message];
// @ts-expect-error A source needs text or a value.
read([{ name: "stack.yaml" }]);
`;

const project = consumerProject({
  "main.cjs": `const { Engine } = require("bylaw"); console.log(${MAIN_JOB});`,
  "main.mjs": `import { Engine } from "bylaw"; console.log(${MAIN_JOB});`,
  "hooks.mjs": `import { createRequire } from "node:module";
    import { BylawError } from "bylaw";
    import { BylawPlugin } from "bylaw/cdk";
    import "bylaw/cdktf";
    import "bylaw/cdk8s";
    const isShared = createRequire(import.meta.url)("bylaw/cdk").BylawPlugin === BylawPlugin;
    try { new BylawPlugin({ packs: ["none"] }); } catch (error) { console.log(isShared && error instanceof BylawError); }`,
  "typed.cts": typedProgram,
  "typed.mts": typedProgram,
});
const installed = join(project, "node_modules", "bylaw");

// An empty PATH shows that nothing but Node is needed.
const nodeOnly = { encoding: "utf8", env: { PATH: "" } };
const answerOf = (script) => JSON.parse(execFileSync(process.execPath, [script], nodeOnly));

test("the tarball has one module, no dependencies, and the licences of what it bundles", () => {
  const modules = readdirSync(installed, { recursive: true }).filter((file) => file.endsWith(".wasm"));
  assert.deepEqual(modules, [join("pkg", "dist", "bylaw.wasm")]);
  const packages = readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."));
  assert.deepEqual(packages, ["bylaw"]);
  const notices = readFileSync(join(installed, "pkg", "dist", "THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const name of ["commander", "@exodus/bytes", "serde_json"]) assert.ok(notices.includes(`== ${name} `), name);
});

test("the installed command checks the examples", () => {
  const command = join(project, "node_modules", ".bin", "bylaw");
  const { status, stdout } = spawnSync(command, ["check", join(root, "examples"), "--format", "json"]);
  assert.equal(status, 1);
  assert.ok(JSON.parse(stdout).summary.fail > 0);
});

test("the hooks load without their hosts, and share the main entry", () => {
  assert.equal(answerOf(join(project, "hooks.mjs")), true);
});

for (const entry of ["main.cjs", "main.mjs"]) {
  test(`${entry} runs against the installed package`, () => {
    assert.deepEqual(answerOf(join(project, entry)), MAIN_JOB_ANSWER);
  });

  for (const [format, bundle] of Object.entries({ cjs: "bundle.cjs", esm: "bundle.mjs" })) {
    test(`${entry}, bundled by esbuild as ${format}, runs away from the package`, async () => {
      const outfile = join(folderWith({}), bundle);
      const entryPoints = [join(project, entry)];
      const { warnings } = await build({ entryPoints, outfile, bundle: true, platform: "node", format });
      assert.deepEqual(warnings, []);
      assert.deepEqual(answerOf(outfile), MAIN_JOB_ANSWER);
    });
  }
}

for (const [resolution, module] of Object.entries({ node16: "node16", bundler: "preserve" })) {
  test(`the types resolve under ${resolution} resolution, from require and import`, () => {
    const tsc = join(root, "node_modules", ".bin", "tsc");
    const flags = ["--noEmit", "--strict", "--lib", "es2020", "--module", module, "--moduleResolution", resolution];
    const { status, stdout } = spawnSync(tsc, [...flags, "typed.cts", "typed.mts"], { cwd: project, encoding: "utf8" });
    assert.equal(status, 0, stdout);
  });
}
