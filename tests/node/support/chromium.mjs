import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome"];
const OFFLINE_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => BROWSER_NAMES.map((name) => join(folder, name)))
  .find(existsSync);

const NO_BROWSER = "no chromium on PATH";

/** The options of a test that needs the browser. In CI it is never skipped, so a missing browser fails the run. */
export const needsChromium = { skip: executablePath || process.env.CI ? false : NO_BROWSER };

export function launchChromium() {
  if (!executablePath) throw new Error(NO_BROWSER);
  return chromium.launch({ executablePath, args: OFFLINE_FLAGS });
}
