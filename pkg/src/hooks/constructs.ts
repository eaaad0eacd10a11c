import type { Suppression } from "../types";

/** What the hooks use of a construct. They import no host, so they work with the app's own copy of it. */
export interface Construct {
  readonly node: {
    readonly id: string;
    readonly path: string;
    readonly root: Construct;
    readonly scopes: Construct[];
    readonly metadata: readonly { type: string; data: unknown }[];
    findAll(): Construct[];
    addMetadata(type: string, data: unknown): void;
    addValidation(validation: { validate(): string[] }): void;
  };
}

export type ConstructSuppression = Pick<Suppression, "policy" | "reason" | "expires">;

const SUPPRESSION = "bylaw:suppress";

/** Exempts a construct, and all below it, from a policy. */
export function suppress(construct: Construct, suppression: ConstructSuppression): void {
  construct.node.addMetadata(SUPPRESSION, { ...suppression });
}

/** The suppressions that reach into `scope`, each with the path of the highest construct there that it covers. */
export function suppressionsIn(scope: Construct): [string, ConstructSuppression][] {
  const on = (construct: Construct, path: string) =>
    construct.node.metadata
      .filter(({ type }) => type === SUPPRESSION)
      .map(({ data }): [string, ConstructSuppression] => [path, data as ConstructSuppression]);
  return [
    ...scope.node.scopes.slice(0, -1).flatMap((above) => on(above, scope.node.path)),
    ...scope.node.findAll().flatMap((construct) => on(construct, construct.node.path)),
  ];
}
