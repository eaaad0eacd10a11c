import type { PackPolicy, Sample } from "gallery:pack-policies";
import { emptyWorkspace, type Workspace } from "../workspace";

/** A bundled policy with some of its samples, at most one for each verdict, in files named after the verdicts. */
export function sampleWorkspace(policy: PackPolicy, samples: Sample[]): Workspace {
  return {
    ...emptyWorkspace,
    policies: [{ name: `${policy.name}.yaml`, text: policy.text }],
    documents: samples.map(({ name, expect, text }) => ({ name: `${expect}.yaml`, text: `# ${name}\n${text}` })),
    policyParameters: Object.assign({}, ...samples.map(({ parameters }) => parameters)),
  };
}

/** The first sample that fails and the first that passes. */
export function samplePair({ samples }: PackPolicy): Sample[] {
  return ["fail", "pass"].flatMap((verdict) => samples.find(({ expect }) => expect === verdict) ?? []);
}
