/** What applies when no policy or pack is given. */
export const DEFAULT_PACK = "recommended";
