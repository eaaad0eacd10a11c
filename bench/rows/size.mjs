import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist } from "../../scripts/lib/paths.mjs";
import { figure } from "../figures.mjs";
import { npmPeer } from "../peers.mjs";

/** @param {string} path */
const gzippedKb = (path) => gzipSync(readFileSync(path), { level: 9 }).length / 1000;

/** @type {import("../figures.mjs").Row} */
export const size = {
  name: "size",
  runs: 1,
  measure() {
    const { label, folder } = npmPeer("@aws/cloudformation-validate");
    const sizes = {
      bylaw: gzippedKb(join(dist, "bylaw.wasm")),
      baseline: gzippedKb(join(folder, "bindings_wasm_bg.wasm")),
    };
    return {
      peer: label,
      figures: [figure("The .wasm, gzipped", "kB", sizes, { value: 2000 })],
      notes: ["The peer's module holds its rules and schemas. Bylaw's packs are separate files."],
    };
  },
};
