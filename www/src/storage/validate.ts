import { emptyWorkspace, FILE_LISTS, isRecord, type Workspace } from "../workspace";

function isFileList(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.every((file) => isRecord(file) && typeof file.name === "string" && typeof file.text === "string") &&
    new Set(value.map((file) => file.name)).size === value.length
  );
}

function isRefusedFile(file: unknown): boolean {
  return (
    isRecord(file) &&
    FILE_LISTS.some((list) => list === file.list) &&
    typeof file.name === "string" &&
    typeof file.reason === "string"
  );
}

const isBoolean = (value: unknown) => typeof value === "boolean";

const CHECKS: Record<keyof Workspace, (value: unknown) => boolean> = {
  policies: isFileList,
  documents: isFileList,
  earlier: isFileList,
  roles: isFileList,
  refused: (value) => Array.isArray(value) && value.every(isRefusedFile),
  packs: (value) => Array.isArray(value) && value.every((it) => typeof it === "string"),
  parameters: isRecord,
  policyParameters: isRecord,
  context: isRecord,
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
