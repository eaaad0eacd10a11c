import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

const GIT_TIMEOUT_MS = 60_000;

/** The tracked paths, or "all" if git gave no answer, which errs towards checking more. */
type Listing = ReadonlySet<string> | "all";

/** The files that git tracks. Git is asked once for each repository, and only when a pattern would hide something. */
export class TrackedFiles {
  /** For each folder, the listing of the repository that it is in. */
  readonly #listings = new Map<string, Listing>();

  /** Whether a full path is that of a tracked file, or of a folder that holds one. */
  has(path: string): boolean {
    const listing = this.#listingFor(dirname(path));
    return listing === "all" || listing.has(path.normalize());
  }

  #listingFor(folder: string): Listing {
    let listing = this.#listings.get(folder);
    if (!listing) {
      if (existsSync(join(folder, ".git"))) listing = listRepository(folder);
      else listing = dirname(folder) === folder ? new Set() : this.#listingFor(dirname(folder));
      this.#listings.set(folder, listing);
    }
    return listing;
  }
}

function listRepository(root: string): Listing {
  const paths = new Set<string>();
  const nothingWasAdded = statSync(join(root, ".git")).isDirectory() && !existsSync(join(root, ".git", "index"));
  if (nothingWasAdded) return paths;
  // A repository's own settings can name a program as its file system monitor.
  const git = spawnSync("git", ["-c", "core.fsmonitor=false", "ls-files", "-z"], {
    cwd: root,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
    timeout: GIT_TIMEOUT_MS,
    // Inside a git hook, these would point at the hook's repository and not at a submodule's.
    env: { ...process.env, GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined },
  });
  if (git.status !== 0) return "all";
  for (const file of git.stdout.split("\0")) {
    for (let path = join(root, file).normalize(); !paths.has(path) && path.length > root.length; path = dirname(path)) {
      paths.add(path);
    }
  }
  return paths;
}
