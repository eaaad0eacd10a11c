import packs from "generated:packs";
import type { Host } from "./host";

/** For hosts that have no files beside them. */
export const inlinedPacks: Pick<Host, "packNames" | "packText"> = {
  packNames: () => Object.keys(packs),
  packText: (name) => packs[name] as string,
};
