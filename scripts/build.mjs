// usage: npm run build [-- --quick]
import { runScript } from "./lib/commands.mjs";
import { buildPackage, profileFromArguments } from "./lib/package.mjs";

await runScript(() => buildPackage(profileFromArguments()));
