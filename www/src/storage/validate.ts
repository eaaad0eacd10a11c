import { emptyWorkspace, isRecord, type Workspace } from "../workspace";

const MAX_FILES = 1000;
const MAX_DEPTH = 64;

function isFileList(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.length <= MAX_FILES &&
    value.every((file) => isRecord(file) && typeof file.name === "string" && typeof file.text === "string") &&
    new Set(value.map((file) => file.name)).size === value.length
  );
}

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((member) => isShallow(member, depth - 1));
}

const isValues = (value: unknown) => isRecord(value) && isShallow(value, MAX_DEPTH);
const isBoolean = (value: unknown) => typeof value === "boolean";

const CHECKS: Record<keyof Workspace, (value: unknown) => boolean> = {
  policies: isFileList,
  documents: isFileList,
  earlier: isFileList,
  roles: isFileList,
  packs: (value) => Array.isArray(value) && value.length <= MAX_FILES && value.every((it) => typeof it === "string"),
  parameters: isValues,
  policyParameters: isValues,
  context: isValues,
  anyParameters: isBoolean,
  complete: isBoolean,
};

/**
 * A workspace from a link or from storage. What it leaves out is empty.
 * @throws if a part has the wrong shape.
 */
export function toWorkspace(value: unknown): Workspace {
  if (!isRecord(value)) throw new Error("it holds no workspace");
  const workspace = { ...emptyWorkspace };
  for (const [key, isValid] of Object.entries(CHECKS)) {
    if (value[key] === undefined) continue;
    if (!isValid(value[key])) throw new Error(`its “${key}” are not in the expected form`);
    Object.assign(workspace, { [key]: value[key] });
  }
  return workspace;
}
