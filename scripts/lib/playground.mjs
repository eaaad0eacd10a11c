import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { galleryModules } from "./gallery.mjs";
import { dist, root } from "./paths.mjs";

/**
 * Bundles `www/` into a static site. It is built on the package in `pkg/dist`, which must be written first.
 * @returns {Promise<string[]>} the files that went into it
 */
export async function writePlayground(folder = join(dist, "playground")) {
  const { metafile, outputFiles } = await build({
    entryPoints: ["www/src/main.tsx", "www/src/worker.ts"],
    outdir: folder,
    absWorkingDir: root,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2022",
    legalComments: "none",
    // In place of tsconfig.json, whose `paths` would lead "bylaw" to the sources and not to the package.
    tsconfigRaw: { compilerOptions: { jsx: "react-jsx", jsxImportSource: "preact" } },
    define: { PACK_NAMES: JSON.stringify(readdirSync(join(dist, "packs")).map((file) => basename(file, ".json"))) },
    metafile: true,
    write: false,
    plugins: [galleryModules],
  });
  mkdirSync(folder, { recursive: true });
  for (const { path, contents } of outputFiles) {
    // main.css has the styles of the lazy views too.
    if (!path.endsWith(".css") || basename(path) === "main.css") writeFileSync(path, contents);
  }
  for (const file of [join(root, "www", "index.html"), join(root, "www", "icon.svg"), join(dist, "bylaw.wasm")]) {
    copyFileSync(file, join(folder, basename(file)));
  }
  return Object.keys(metafile.inputs);
}
