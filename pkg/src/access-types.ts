import type { Location, Problem, ReadOptions, SourceList } from "./types";

export interface AccessOptions extends ReadOptions {
  /** Roles and managed policies, as each cloud's command line prints them. */
  roles?: SourceList;
  /** The members of each group, or files that hold such an object. */
  groups?: Record<string, readonly string[]> | SourceList;
}

export type Cloud = "gcp" | "aws" | "azure";

/** One principal on one target. A part that is not known is written as `${name}`. */
export interface Binding {
  cloud: Cloud;
  effect: "allow" | "deny";
  principal: string;
  role?: string;
  actions?: string[];
  target: string;
  condition?: { title?: string; description?: string; expression: string };
  exceptPrincipals?: string[];
  exceptActions?: string[];
  exceptTargets?: string[];
  /** Why the binding may not be deployed. */
  conditional?: string;
  location: Location;
}

/** It has either an action or a role. `context` holds the request's attributes; what it lacks is unknown. */
export interface AccessQuestion {
  action?: string;
  role?: string;
  resource: string;
  context?: object;
}

export type Decision = "allow" | "explicit-deny" | "implicit-deny" | "conditional" | "unknown";

export interface AccessAnswer {
  decision: Decision;
  by: Binding[];
  /** Each missing fact and how to supply it, or each condition that remains. */
  needs: string[];
}

export interface Holder extends AccessAnswer {
  principal: string;
}

export interface AccessChange {
  cloud: Cloud;
  principal: string;
  role?: string;
  /** With a role whose actions are known, those of them that changed hands. */
  actions?: string[];
  target: string;
  /** False where a condition changed or a fact is missing, so that access is only possibly wider or narrower. */
  certain: boolean;
  before: Decision;
  after: Decision;
  /** What grants it in the version that has it, and what denies it in the other. */
  by: Binding[];
  needs: string[];
}

export interface AccessDiff {
  gained: AccessChange[];
  lost: AccessChange[];
  /** Parts of the input that were not read and may widen access: new, changed, or removed with a possible deny. */
  unread?: Problem[];
}

export interface AwsSimulationInput {
  request: {
    principal: string;
    action: string;
    resource: string;
    resourceAccount?: string;
    /** A key that is not listed is absent. */
    context?: Record<string, string | readonly string[]>;
  };
  /** `scp` and `rcp` have a list of documents for each level of the organisation, the root first. */
  policies: {
    identity?: readonly object[];
    resource?: object;
    boundary?: object;
    session?: object;
    scp?: readonly (readonly object[])[];
    rcp?: readonly (readonly object[])[];
  };
}

export interface AwsSimulation {
  decision: "allow" | "explicit-deny" | "implicit-deny";
  by: { policy: keyof AwsSimulationInput["policies"]; index: number; statement: number; sid?: string }[];
}
