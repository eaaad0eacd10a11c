import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const generated = join(root, "pkg", "generated");
export const dist = join(root, "pkg", "dist");
export const cli = join(dist, "cli.js");
/** Outside the checkout, so that clones share it. */
export const toolCache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "bylaw");
