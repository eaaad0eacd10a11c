// Installs each peer from its registry into bench/peers, the first time that a row needs it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { announce, probe, run, ScriptError } from "../scripts/lib/commands.mjs";
import { readJson, runNpm } from "../scripts/lib/node-modules.mjs";
import { root } from "../scripts/lib/paths.mjs";

export const peers = join(root, "bench", "peers");

const GUARD = { name: "cfn-guard", version: "3.2.1" };

export class MissingPeer extends Error {}

/** @param {string} name @param {() => void} steps */
function install(name, steps) {
  try {
    steps();
  } catch (error) {
    throw error instanceof ScriptError ? new MissingPeer(`${name} could not be installed: ${error.message}`) : error;
  }
}

export function cfnGuard() {
  const prefix = join(peers, GUARD.name);
  const command = join(prefix, "bin", GUARD.name);
  const label = `${GUARD.name} ${GUARD.version}`;
  if (probe(command, ["--version"]) !== label) {
    announce(`Installing ${label} (once; a few minutes)`);
    install(label, () =>
      run("cargo", ["install", `${GUARD.name}@${GUARD.version}`, "--locked", "--force", "--root", prefix]),
    );
  }
  return { label, command };
}

export function regorus() {
  const cwd = join(peers, "regorus");
  install("regorus", () => run("cargo", ["build", "--release", "--locked", "--target-dir", "target"], { cwd }));
  const version = probe("cargo", ["pkgid", "--manifest-path", join(cwd, "Cargo.toml"), "regorus"])
    ?.split("@")
    .pop();
  return { label: `regorus ${version}`, command: join(cwd, "target", "release", "regorus-peer") };
}

/** @param {string} name a dependency in bench/peers/package.json */
export function npmPeer(name) {
  const version = readJson(join(peers, "package.json")).dependencies[name];
  const folder = join(peers, "node_modules", name);
  const manifest = join(folder, "package.json");
  if (!existsSync(manifest) || readJson(manifest).version !== version) {
    announce("Installing the peers from npm");
    install(name, () => runNpm(["ci", "--prefix", "."], { cwd: peers }));
  }
  return { label: `${name.split("/").pop()} ${version}`, folder };
}
