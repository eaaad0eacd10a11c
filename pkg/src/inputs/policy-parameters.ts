import { isRecord } from "../api/options";
import type { Parameter } from "../types";

/** As in Azure, a key may be in any letter case, and null is no value. */
function find(object: unknown, key: string): unknown {
  const members = isRecord(object) ? Object.entries(object) : [];
  return members.find(([own]) => own.toLowerCase() === key.toLowerCase())?.[1] ?? undefined;
}

/** From the `parameters` of a definition or an initiative. */
export function parametersOf(declarations: unknown): Parameter[] {
  return Object.entries(isRecord(declarations) ? declarations : {}).map(([name, declaration]) => {
    const [type, allowed] = [find(declaration, "type"), find(declaration, "allowedValues")];
    const fallback = find(declaration, "defaultValue");
    const description = find(find(declaration, "metadata"), "description");
    return {
      name,
      ...(typeof type === "string" && { type }),
      ...(fallback !== undefined && { default: fallback }),
      ...(Array.isArray(allowed) && allowed.length > 0 && { allowedValues: allowed }),
      ...(typeof description === "string" && { description }),
    };
  });
}
