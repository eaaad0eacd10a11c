// What `bylaw` and its hooks share in Node. The build writes the public entry, which exports the members of `api`.
import { setHost } from "../host";
import { installedHost } from "../node/installed-host";

setHost(installedHost);

export * as api from "../index";
export { ProjectEngine } from "../node/project-engine";
