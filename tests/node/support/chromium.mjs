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

/** The options of a test that needs the browser. */
export const needsChromium = { skip: !executablePath && "no chromium on PATH" };

export function launchChromium() {
  return chromium.launch({ executablePath, args: OFFLINE_FLAGS });
}
