import { read } from "bylaw";
import type { Workspace } from "../workspace";

export const checkApi = { read: (workspace: Workspace) => read(workspace.documents) };
