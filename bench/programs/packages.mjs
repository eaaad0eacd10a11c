// Loaded at run time, so that the types check before the build and without the peers.
import { createRequire } from "node:module";

/** Finds the peers, and the repository's own packages above them. */
export const requirePeer = createRequire(new URL("../peers/package.json", import.meta.url));

export const requireOwn = createRequire(import.meta.url);

/** @returns {typeof import("../../pkg/src/index")} */
export const loadBylaw = () => requireOwn("bylaw");
