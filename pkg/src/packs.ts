import { BylawError } from "./error";
import { host } from "./host";
import { type Input, textInput } from "./input";

export function loadPacks(names: unknown): Input[] {
  if (!Array.isArray(names) || names.some((name) => typeof name !== "string")) {
    throw new BylawError("packs must be an array of names");
  }
  return [...new Set(names)].map(loadPack);
}

function loadPack(name: string): Input {
  const known = host.packNames();
  if (!known.includes(name)) {
    throw new BylawError(`there is no pack named ${JSON.stringify(name)}; the packs are: ${known.join(", ")}`);
  }
  return textInput(`pack:${name}`, host.packText(name), { generated: true });
}
