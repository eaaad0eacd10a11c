// The licences of other people's code that ends up inside the package.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { outputOf } from "./commands.mjs";
import { readJson } from "./node-modules.mjs";
import { root } from "./paths.mjs";
import { WASM_TARGET } from "./rust.mjs";

/** @typedef {{ name: string, version: string, license: string }} Package */

/** @param {string[]} bundledFiles paths from the root, as esbuild lists them */
export function npmNotices(bundledFiles) {
  const folders = new Set(bundledFiles.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...folders]
    .sort()
    .map((folder) => notice(readJson(join(root, folder, "package.json")), join(root, folder)))
    .join("");
}

export function crateNotices() {
  const tree = outputOf("cargo", ["tree", "--target", WASM_TARGET, "--edges=normal,no-proc-macro", "--prefix=none"]);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ packages: (Package & { source: string | null, manifest_path: string })[] }} */
  const { packages } = JSON.parse(
    outputOf("cargo", ["metadata", "--format-version=1", "--filter-platform", WASM_TARGET]),
  );
  return packages
    .filter((crate) => crate.source && linked.has(`${crate.name} v${crate.version}`))
    .map((crate) => notice(crate, dirname(crate.manifest_path)))
    .join("");
}

/**
 * @param {Package} manifest
 * @param {string} folder
 */
function notice({ name, version, license }, folder) {
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  return `${[`==== ${name} ${version} (${license}) ====`, ...texts].join("\n\n")}\n\n`;
}
