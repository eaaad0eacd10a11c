// Which differences between two spellings of a policy mean nothing. Whatever is not named here counts.
import type { Kind } from "./types";

export interface Shape {
  /** By key in lower case. Keys ignore case, and a member that is null is absent. */
  members?: Record<string, Shape>;
  /** The shape of every other member. */
  others?: Shape;
  /** The user's own data, in which nulls and the case of keys count. A list's items have the shape of the list. */
  literal?: true;
  compareAs?: "word" | "time" | "location" | "scope" | "reference";
  /** Azure's bookkeeping. */
  ignored?: true;
  /** Values that mean the same as none, as JSON in lower case. */
  defaults?: string[];
  /** Values that Azure fills in, which are no change where an export has one and the other side has none. */
  filled?: RegExp;
  unordered?: true;
}

export const ANY: Shape = {};
const IGNORED: Shape = { ignored: true };
const DATA: Shape = { literal: true };
const WORD: Shape = { compareAs: "word" };
const EMPTY = ['""', "[]", "{}"];
const OPTIONAL: Shape = { defaults: EMPTY };
const WORDS: Shape = { ...WORD, unordered: true };
const REFERENCE: Shape = { compareAs: "reference" };
const LATEST_VERSION: Shape = { filled: /^\d+\.\*\.\*(-preview)?$/ };

const all = (keys: string, shape: Shape) =>
  Object.fromEntries(keys.split(" ").map((key) => [key.toLowerCase(), shape]));
const wordOr = (...defaults: string[]): Shape => ({ ...WORD, defaults: defaults.map((word) => `"${word}"`) });
const set = (members: Shape["members"]): Shape => ({ ...OPTIONAL, unordered: true, members });

const STAMPS = "createdBy createdOn updatedBy updatedOn";
const METADATA: Shape = { ...OPTIONAL, members: { ...all(STAMPS, IGNORED), parameterscopes: OPTIONAL } };
const VALUES: Shape = { ...OPTIONAL, others: { members: { value: DATA } } };
const DECLARATIONS: Shape = {
  ...OPTIONAL,
  others: {
    members: {
      type: WORD,
      defaultvalue: { ...DATA, defaults: ["null"] },
      allowedvalues: { ...DATA, unordered: true, defaults: ["null", "[]"] },
      schema: { ...DATA, defaults: ["null"] },
      metadata: OPTIONAL,
    },
  },
};

/** A condition's subject and operand are data, whatever the operator is. */
const CONDITION: Shape = { others: DATA };
CONDITION.members = all("allOf anyOf not count where", CONDITION);

const DETAILS: Shape = {
  members: {
    existencecondition: CONDITION,
    operations: { members: { value: DATA, operation: WORD } },
    roledefinitionids: WORDS,
    ...all("value deployment", DATA),
  },
  // The rest of a data-plane rule is its provider's.
  others: { ...DATA, defaults: ["null"] },
};

const SELECTORS = set({ kind: WORD, in: WORDS, notin: WORDS });

const COMMON = {
  ...all("id name type apiVersion etag systemData resourceId resourceName resourceType resourceGroup", IGNORED),
  ...all("resourceGroupName subscriptionId tenantId $schema", IGNORED),
  ...all("displayName description", OPTIONAL),
  metadata: METADATA,
  scope: { compareAs: "scope" },
} satisfies Shape["members"];

const POLICY = {
  ...COMMON,
  policytype: wordOr("custom", "builtin", "notspecified"),
  parameters: DECLARATIONS,
  version: { filled: /^/ },
  versions: IGNORED,
} satisfies Shape["members"];

const VERSIONS = {
  definitionversion: LATEST_VERSION,
  ...all("latestDefinitionVersion effectiveDefinitionVersion", IGNORED),
};
const RESOURCE_SELECTORS = set({ selectors: SELECTORS });

export const SHAPES: Record<Kind, Shape> = {
  definition: {
    members: {
      ...POLICY,
      policydefinitionid: IGNORED,
      mode: wordOr("indexed"),
      policyrule: {
        members: { if: CONDITION, ...all("then", { members: { effect: WORD, details: DETAILS } }) },
      },
    },
  },
  initiative: {
    members: {
      ...POLICY,
      policysetdefinitionid: IGNORED,
      policydefinitiongroups: set({}),
      policydefinitions: set({
        ...VERSIONS,
        policydefinitionid: REFERENCE,
        policydefinitionreferenceid: { ...WORD, filled: /^\d+$/ },
        parameters: VALUES,
        groupnames: { ...WORDS, ...OPTIONAL },
      }),
    },
  },
  assignment: {
    members: {
      ...COMMON,
      ...VERSIONS,
      ...all("policyAssignmentId instanceId sku", IGNORED),
      policydefinitionid: REFERENCE,
      parameters: VALUES,
      notscopes: { ...OPTIONAL, unordered: true, compareAs: "scope" },
      enforcementmode: wordOr("default"),
      assignmenttype: wordOr("notspecified", "custom"),
      resourceselectors: RESOURCE_SELECTORS,
      overrides: { ...OPTIONAL, members: { kind: WORD, value: WORD, selectors: SELECTORS } },
      noncompliancemessages: set({ policydefinitionreferenceid: WORD }),
      location: { ...OPTIONAL, compareAs: "location" },
      identity: {
        ...OPTIONAL,
        members: {
          ...all("principalId tenantId", IGNORED),
          type: wordOr("none"),
          userassignedidentities: { ...OPTIONAL, others: { members: all("principalId clientId", IGNORED) } },
        },
      },
    },
  },
  exemption: {
    members: {
      ...COMMON,
      policyassignmentid: REFERENCE,
      policydefinitionreferenceids: { ...WORDS, ...OPTIONAL },
      exemptioncategory: WORD,
      expireson: { compareAs: "time" },
      assignmentscopevalidation: wordOr("default"),
      resourceselectors: RESOURCE_SELECTORS,
    },
  },
};
