export interface SourceFile {
  name: string;
  text: string;
}

/** Everything that the user has written or chosen. It is what a link holds and what a reload keeps. */
export interface Workspace {
  policies: SourceFile[];
  documents: SourceFile[];
  packs: string[];
  parameters: Record<string, unknown>;
  policyParameters: Record<string, unknown>;
  context: Record<string, unknown>;
  anyParameters: boolean;
  complete: boolean;
  /** The earlier version of the documents, for the access diff. */
  earlier: SourceFile[];
  roles: SourceFile[];
}

export type FileListName = "policies" | "documents" | "earlier" | "roles";

export const emptyWorkspace: Workspace = {
  policies: [],
  documents: [],
  packs: [],
  parameters: {},
  policyParameters: {},
  context: {},
  anyParameters: false,
  complete: false,
  earlier: [],
  roles: [],
};

/** A tab that is still empty is no mistake. */
export const written = (files: SourceFile[]) => files.filter(({ text }) => /\S/.test(text));

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
