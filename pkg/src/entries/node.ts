// What `bylaw` and its hooks share in Node. The build writes the public entry, which exports the members of `api`.

import { installedHost } from "../node/installed-host";
import { setHost } from "../runtime/host";

setHost(installedHost);

export * as api from "../index";
export { withoutCiCommands } from "../node/ci-commands";
export { isUnusedSuppression, ProjectEngine, problemText } from "../node/project-engine";
