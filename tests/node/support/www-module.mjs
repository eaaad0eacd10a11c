import { build } from "esbuild";
import { galleryModules } from "../../../scripts/lib/gallery.mjs";
import { root } from "../../../scripts/lib/paths.mjs";

/** Loads parts of the playground that need no page. `source` is a module that re-exports them. */
export async function importFromWww(source) {
  const { outputFiles } = await build({
    stdin: { contents: source, resolveDir: root },
    bundle: true,
    format: "esm",
    write: false,
    plugins: [galleryModules],
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
