import type { PackPolicy, Sample } from "gallery:pack-policies";
import { yamlLanguage } from "@codemirror/lang-yaml";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import type { ComponentChild } from "preact";
import { Icon } from "../icon";
import { openWorkspace, view } from "../state";
import { samplePair, sampleWorkspace } from "./samples";

export function PolicyDetail({ policy }: { policy: PackPolicy }) {
  return (
    <div class="pack-detail">
      <div class="pack-facts">
        <p>{policy.description}</p>
        <p>
          <button type="button" class="primary" onClick={() => open(policy, samplePair(policy))}>
            Open with a failing and a passing sample
          </button>
        </p>
        <dl>
          <dt class="eyebrow">Fix</dt>
          <dd>{policy.fix}</dd>
          <dt class="eyebrow">Packs</dt>
          <dd>{policy.packs.join(", ")}</dd>
          {policy.alsoKnownAs.length > 0 && (
            <>
              <dt class="eyebrow">Also known as</dt>
              <dd>
                <code>{policy.alsoKnownAs.join(", ")}</code>
              </dd>
            </>
          )}
          <dt class="eyebrow">Open one sample</dt>
          {policy.samples.map((sample) => (
            <dd key={sample.name} class="pack-sample">
              <span class={`badge ${sample.expect}`}>
                <Icon name={sample.expect} />
                {sample.expect}
              </span>
              <button type="button" class="link" onClick={() => open(policy, [sample])}>
                {sample.name}
              </button>
            </dd>
          ))}
        </dl>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="pack-source" aria-label={`Definition of ${policy.name}`} tabIndex={0}>
        <pre>{highlighted(policy.text)}</pre>
      </section>
    </div>
  );
}

function open(policy: PackPolicy, samples: Sample[]): void {
  openWorkspace(sampleWorkspace(policy, samples), policy.name);
  view.value = "check";
}

function highlighted(yaml: string): ComponentChild[] {
  const pieces: ComponentChild[] = [];
  const putText = (text: string, classes: string) => pieces.push(classes ? <span class={classes}>{text}</span> : text);
  highlightCode(yaml, yamlLanguage.parser.parse(yaml), classHighlighter, putText, () => pieces.push("\n"));
  return pieces;
}
