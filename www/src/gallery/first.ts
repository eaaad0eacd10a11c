import first from "gallery:first-example";
import { emptyWorkspace, type Workspace } from "../workspace";

export const firstExample: Workspace = { ...emptyWorkspace, ...first };
