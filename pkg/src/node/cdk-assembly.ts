import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";

interface Artifact {
  type?: string;
  properties?: { templateFile?: string; directoryName?: string };
}

/** The CDK marks its output folder, and that of each stage, with a file named `cdk.out`. */
export function isAssembly(folder: string): boolean {
  const manifest = join(folder, "manifest.json");
  return existsSync(manifest) && statSync(join(folder, "cdk.out"), { throwIfNoEntry: false })?.isFile() === true;
}

/** The app's folder for a stage's, since the assets of all stages are there. Any other folder stays as it is. */
export function outermostAssembly(folder: string): string {
  const isStage = basename(folder).startsWith("assembly-") && isAssembly(folder) && isAssembly(dirname(folder));
  return isStage ? outermostAssembly(dirname(folder)) : folder;
}

/** The templates of the stacks that an assembly deploys. Its other files are assets, or left from earlier runs. */
export function stackTemplates(folder: string): string[] {
  return templatesUnder(folder, new Set());
}

function templatesUnder(folder: string, entered: Set<string>): string[] {
  const manifest = join(folder, "manifest.json");
  let artifacts: Artifact[];
  try {
    // A stage may be named twice, or be a link back to its app.
    const realPath = realpathSync.native(folder);
    if (entered.has(realPath)) return [];
    entered.add(realPath);
    artifacts = Object.values(JSON.parse(readFileSync(manifest, "utf8")).artifacts ?? {});
  } catch {
    // Reading it as a document reports what is wrong with it.
    return [manifest];
  }
  return artifacts.flatMap((artifact) => {
    const { templateFile, directoryName } = artifact?.properties ?? {};
    if (artifact?.type === "aws:cloudformation:stack") return join(folder, basename(String(templateFile)));
    const isStage = artifact?.type === "cdk:cloud-assembly" && /^assembly-[^/\\]*$/.test(String(directoryName));
    return isStage ? templatesUnder(join(folder, String(directoryName)), entered) : [];
  });
}
