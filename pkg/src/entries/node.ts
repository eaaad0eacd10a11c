import { setHost } from "../host";
import { installedHost } from "../node/installed-host";

setHost(installedHost);

export * from "../index";
