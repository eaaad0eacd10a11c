import initAsync from "generated:glue";
import { BylawError, messageOf } from "../error";
import { setHost } from "../host";
import { inlinedPacks } from "../inlined-packs";

let loading: Promise<void> | undefined;
let loaded = false;

async function load(): Promise<void> {
  try {
    await initAsync({ module_or_path: new URL("./bylaw.wasm", import.meta.url) });
    loaded = true;
  } catch (error) {
    loading = undefined;
    throw new BylawError(`cannot load bylaw.wasm: ${messageOf(error)}`, [], { cause: error });
  }
}

setHost({
  ...inlinedPacks,
  prepare() {
    loading ??= load();
    return loading;
  },
  instantiate() {
    if (!loaded) throw new BylawError("outside Node, call `await init()` first");
  },
  readPath(path) {
    throw new BylawError(`only Node can read the path ${JSON.stringify(path)}; pass { name, text } instead`);
  },
});

export * from "../index";
