import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../icon";
import { messageOf } from "../message";
import { notice, type Place, revealed } from "../state";
import type { SourceFile } from "../workspace";
import type { EditorOptions } from "./code-editor";
import { LateEditor } from "./late-editor";
import "./editor.css";

interface Props extends EditorOptions {
  files: SourceFile[];
  onChange(files: SourceFile[]): void;
  /** What a new file is called. */
  newName?: string;
  /** More controls for the bar. */
  children?: ComponentChildren;
}

function freeName(wanted: string, files: readonly SourceFile[]): string {
  let name = wanted;
  for (let count = 2; files.some((file) => file.name === name); count++) {
    name = wanted.replace(/(\.[^.]*)?$/, `-${count}$1`);
  }
  return name;
}

/** Files in tabs. It fills its parent, which must give it a height. */
export function FileEditor({ files, onChange, newName = "untitled.yaml", children, ...options }: Props) {
  const [chosen, choose] = useState("");
  const [place, setPlace] = useState<Place | undefined>(undefined);
  const [renaming, setRenaming] = useState(false);
  const [dragging, setDragging] = useState(false);
  const [blank] = useState<SourceFile>({ name: newName, text: "" });
  const picker = useRef<HTMLInputElement>(null);
  const tabs = useRef<HTMLDivElement>(null);
  const latest = useRef({ files, onChange });
  latest.current = { files, onChange };
  const active = files.find((file) => file.name === chosen) ?? files[0] ?? blank;

  useLayoutEffect(
    () =>
      revealed.subscribe((wanted) => {
        if (!wanted || !files.includes(wanted.file)) return;
        revealed.value = undefined;
        choose(wanted.file.name);
        setPlace(wanted);
      }),
    [files],
  );

  useLayoutEffect(() => {
    const tab = tabs.current?.querySelector<HTMLElement>(".current");
    if (tab) tabs.current?.scrollTo({ left: tab.offsetLeft - 40 });
    tab?.querySelector("input")?.select();
  }, [active.name, renaming]);

  function add(file: SourceFile) {
    const { files, onChange } = latest.current;
    const name = freeName(file.name, files);
    latest.current.files = [...files, { ...file, name }];
    onChange(latest.current.files);
    choose(name);
  }

  async function open(picked: readonly File[]) {
    for (const file of picked) {
      try {
        add(await (await import("./files")).readFile(file));
      } catch (error) {
        notice.value = { tone: "error", text: `Cannot open ${file.name}: ${messageOf(error)}` };
      }
    }
  }

  function replaceActive(next: SourceFile) {
    onChange(files.length > 0 ? files.map((file) => (file.name === active.name ? next : file)) : [next]);
  }

  function rename(typed: string) {
    setRenaming(false);
    if (!typed || typed === active.name) return;
    const name = freeName(typed, files);
    replaceActive({ ...active, name });
    choose(name);
  }

  function remove() {
    onChange(files.filter((file) => file !== active));
    if (!active.text) return;
    const undo = { label: "Undo", run: () => add(active) };
    notice.value = { tone: "info", text: `Removed ${active.name}.`, action: undo };
  }

  function onDrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") void open([...event.dataTransfer.files]);
  }

  const tool = (icon: "add" | "upload" | "rename" | "close", title: string, onClick: () => void) => (
    <button type="button" class="quiet" title={title} aria-label={title} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );

  return (
    <section
      class={dragging ? "file-editor dragging" : "file-editor"}
      aria-label={options.label}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <div class="file-bar">
        <h2 class="eyebrow">{options.label}</h2>
        <div class="file-tabs" ref={tabs}>
          {files.map((file) => (
            <div key={file.name} class={file === active ? "file-tab current" : "file-tab"}>
              {file === active && renaming ? (
                <input
                  aria-label="File name"
                  defaultValue={file.name}
                  onBlur={(event) => rename(event.currentTarget.value.trim())}
                  onKeyDown={({ key, currentTarget }) => {
                    if (key === "Escape") currentTarget.value = file.name;
                    if (key === "Escape" || key === "Enter") {
                      currentTarget.parentElement?.querySelector("button")?.focus();
                    }
                  }}
                />
              ) : (
                <button
                  type="button"
                  class="file-name"
                  aria-current={file === active}
                  onClick={() => choose(file.name)}
                  onDblClick={() => setRenaming(true)}
                >
                  {file.name}
                </button>
              )}
              {file === active && tool("rename", `Rename ${file.name}`, () => setRenaming(true))}
              {file === active && tool("close", `Remove ${file.name}`, remove)}
            </div>
          ))}
        </div>
        {tool("add", "New file", () => add(blank))}
        {tool("upload", "Open files", () => picker.current?.click())}
        <input
          type="file"
          multiple
          hidden
          ref={picker}
          onChange={({ currentTarget }) => {
            void open([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
        {children}
      </div>
      <LateEditor
        hint="Type, paste or drop JSON or YAML here."
        {...options}
        file={active}
        place={place}
        onChange={replaceActive}
      />
    </section>
  );
}
