import packs from "generated:packs";
import type { Host } from "./host";

/** For hosts that have no files beside them. */
export const inlinedPacks: Pick<Host, "packText"> = {
  packText: (name) => packs[name] as string,
};
