/** Tests set this variable to have a small run judged in tiny parts. */
const forced = Number(process.env.BYLAW_PART_BYTES) || undefined;

/** A part's results are held whole, and may be a hundred times its size. */
export const PART_BYTES = forced ?? 256 * 1024;

/** Below this, starting the workers and reading everything twice costs more than it saves. */
export const LARGE_RUN_BYTES = forced ?? 16 * 1024 * 1024;
