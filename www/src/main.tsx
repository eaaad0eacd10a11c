import "./styles/theme.css";
import "./styles/app.css";
import { render } from "preact";
import { FileEditor } from "./editor/file-editor";
import { firstExample } from "./gallery/first";
import { lazy } from "./lazy";
import { openWorkspace, update, view, workspace } from "./state";

const AccessView = lazy(async () => (await import("./access/view")).AccessView);
const Gallery = lazy(async () => (await import("./gallery/view")).Gallery);
const VIEWS = [["check", "Check"], ["access", "Access"], ["gallery", "Examples"]] as const;

function App() {
  return (
    <>
      <header class="top"><nav aria-label="Views">{VIEWS.map(([name, title]) => <button type="button" onClick={() => { view.value = name; }}>{title}</button>)}</nav></header>
      <main>
        {view.value === "access" && <AccessView />}
        {view.value === "gallery" && <Gallery />}
        {view.value === "check" && <FileEditor label="Documents" files={workspace.value.documents} onChange={(documents) => update({ documents })} />}
      </main>
    </>
  );
}

openWorkspace(firstExample, "First example");
render(<App />, document.body);
