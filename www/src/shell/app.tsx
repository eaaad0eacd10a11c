import "./shell.css";
import { effect, signal } from "@preact/signals";
import { CheckView } from "../check/view";
import { ReplaceDialog } from "../editor/replace-dialog";
import { Icon } from "../icon";
import { lazy } from "../lazy";
import { notice, opened, type View, view } from "../state";
import { recall, remember } from "../storage/preferences";
import { Menu } from "./menu";
import { Notices, SavingWarning } from "./notices";

const AccessView = lazy(async () => (await import("../access/view")).AccessView);
const Gallery = lazy(async () => (await import("../gallery/view")).Gallery);
const Recent = lazy(async () => (await import("./recent")).Recent);
const Share = lazy(async () => (await import("./share")).Share);

const VIEWS: [View, string][] = [
  ["check", "Check"],
  ["access", "Access"],
  ["gallery", "Examples"],
];

/** Empty while the system's theme is followed. */
const theme = signal(recall("localStorage", "theme") ?? "");
effect(() => {
  document.documentElement.dataset.theme = theme.value;
  remember("localStorage", "theme", theme.value);
});

function switchTheme(): void {
  const opposite = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
  theme.value = theme.value === opposite ? "" : opposite;
}

// A file that misses an editor would otherwise replace the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

function show(name: View): void {
  view.value = name;
  // A hint is about the editors, and would cover the last examples.
  if (name === "gallery" && notice.value?.tone === "info") notice.value = undefined;
}

export function App() {
  const { id, title } = opened.value;
  return (
    <>
      <header class="top">
        <h1>
          <img src="icon.svg" alt="" width="22" height="22" />
          <span>
            Bylaw <span class="muted">playground</span>
          </span>
        </h1>
        <nav aria-label="Views">
          {VIEWS.map(([name, label]) => (
            <button key={name} type="button" aria-current={view.value === name} onClick={() => show(name)}>
              {label}
            </button>
          ))}
        </nav>
        <p class="top-title">{title}</p>
        <p class="top-privacy">
          <Icon name="lock" />
          Nothing leaves your browser
        </p>
        <button type="button" class="quiet" title="Switch theme" aria-label="Switch theme" onClick={switchTheme}>
          <Icon name="theme" />
        </button>
        <Menu label="Recent" icon="recent" look="quiet">
          <Recent />
        </Menu>
        <Menu label="Share" icon="link" look="primary">
          <Share />
        </Menu>
      </header>
      <SavingWarning />
      <main>
        {view.value === "check" && <CheckView key={id} />}
        {view.value === "access" && <AccessView key={id} />}
        {view.value === "gallery" && <Gallery />}
      </main>
      <Notices />
      <ReplaceDialog />
    </>
  );
}
