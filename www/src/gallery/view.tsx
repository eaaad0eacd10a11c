import examples, { type Example } from "gallery:examples";
import { signal } from "@preact/signals";
import { lazy } from "../lazy";
import { notice, openWorkspace, view } from "../state";
import { emptyWorkspace } from "../workspace";
import "./gallery.css";

const PackBrowser = lazy(async () => (await import("./pack-browser")).PackBrowser);
const SECTIONS = ["Worked examples", "Bundled policies"] as const;
const section = signal<(typeof SECTIONS)[number]>("Worked examples");

export function Gallery() {
  return (
    <div class="gallery">
      <nav class="gallery-sections" aria-label="Gallery">
        {SECTIONS.map((name) => (
          <button key={name} type="button" aria-current={section.value === name} onClick={() => (section.value = name)}>
            {name}
          </button>
        ))}
      </nav>
      {section.value === "Worked examples" ? <Examples /> : <PackBrowser />}
    </div>
  );
}

function Examples() {
  return (
    <>
      <p class="muted">Each opens in the editors with something to try. Your own work stays under Recent.</p>
      <ul class="example-cards">
        {examples.map((example) => (
          <li key={example.id}>
            <p class="eyebrow">{example.topic}</p>
            <h2>
              <button type="button" class="link" onClick={() => open(example)}>
                {example.title}
              </button>
            </h2>
            <p>{example.blurb}</p>
            <p class="example-try">
              <b>Try:</b> {example.try}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}

function open(example: Example): void {
  openWorkspace({ ...emptyWorkspace, ...example.workspace }, example.title);
  notice.value = { tone: "info", text: `Try: ${example.try}` };
  view.value = "check";
}
