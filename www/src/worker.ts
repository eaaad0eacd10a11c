import { init } from "bylaw";
import { expose } from "comlink";
import { accessApi } from "./access/worker-api";
import { checkApi } from "./check/worker-api";

// Calls that arrive during the download are held, and replayed once the engine can answer them.
const early: unknown[] = [];
self.onmessage = ({ data }) => early.push(data);

init({ packs: false }).then(() => {
  self.onmessage = null;
  expose({ ...checkApi, access: accessApi });
  self.postMessage("ready");
  for (const data of early.splice(0)) self.dispatchEvent(new MessageEvent("message", { data }));
}, reportError);
