import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { bylaw } from "../support/cli.mjs";
import { folderWith } from "../support/folders.mjs";
import { passingTemplate } from "../support/samples.mjs";

const TEMPLATES = [
  "a.yaml",
  "a.tmp.yaml",
  "build/b.yaml",
  "cdktf.out/stacks/c.tmp.yaml",
  "dist/d.yaml",
  "fixtures/e.yaml",
  "infra/build/f.yaml",
  "infra/g.tmp.yaml",
  "infra/keep.tmp.yaml",
  "infra/local.yaml",
];

const project = folderWith({
  ...Object.fromEntries(TEMPLATES.map((name) => [name, passingTemplate])),
  ".git/HEAD": "",
  ".gitignore": "\ufeff*.tmp.yaml\r\nbuild/\r\ncdktf.out\r\ndist/*\r\n",
  "infra/.gitignore": "/local.yaml\n!keep.tmp.yaml\n!build/\n",
  "bylaw.config.yaml": { version: 1, ignore: ["fixtures/"] },
});

for (const [folder, paths, wanted] of [
  [".", [], ["a.yaml", "infra/build/f.yaml", "infra/keep.tmp.yaml"]],
  ["infra", [], ["build/f.yaml", "keep.tmp.yaml"]],
  [".", ["a.tmp.yaml", "fixtures"], ["a.tmp.yaml", "fixtures/e.yaml"]],
  [".", ["build", "dist"], ["build/b.yaml", "dist/d.yaml"]],
  [".", ["cdktf.out"], ["cdktf.out/stacks/c.tmp.yaml"]],
  [".", ["cdktf.out/stacks"], ["cdktf.out/stacks/c.tmp.yaml"]],
]) {
  test(`in ${folder}, the paths [${paths}] lead to ${wanted}`, () => {
    const { stdout } = bylaw(["show", "--format", "json", ...paths], { cwd: join(project, folder) });
    const files = JSON.parse(stdout).resources.map(({ location }) => location.file.replaceAll("\\", "/"));
    assert.deepEqual(files, wanted);
  });
}

test("a synth's output is not passed over in silence", () => {
  assert.match(bylaw(["check"], { cwd: project }).stderr, /cdktf\.out is in \.gitignore and was not read/);
  assert.doesNotMatch(bylaw(["check", ".", "cdktf.out"], { cwd: project }).stderr, /gitignore/);
});
