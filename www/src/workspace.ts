import type { Problem } from "bylaw";

export interface SourceFile {
  name: string;
  text: string;
}

/** A file that the user gave and that could not be opened. Until they leave it out, no result covers everything. */
export interface RefusedFile {
  list: FileListName;
  name: string;
  reason: string;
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
  refused: RefusedFile[];
}

export const FILE_LISTS = ["documents", "policies", "roles", "earlier"] as const;
export type FileListName = (typeof FILE_LISTS)[number];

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
  refused: [],
};

/** A tab that is still empty is no mistake. */
export const written = (files: SourceFile[]) => files.filter(({ text }) => /\S/.test(text));

/** An error for each refused file of these lists. */
export function refusalsIn({ refused }: Workspace, lists: FileListName[]): Problem[] {
  return refused
    .filter(({ list }) => lists.includes(list))
    .map(({ name, reason }) => ({
      severity: "error",
      message: `\`${name}\` was not read: ${reason}`,
      location: { file: "" },
    }));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
