import { useEffect, useState } from "preact/hooks";
import { Icon } from "../icon";
import { messageOf } from "../message";
import { view, workspace } from "../state";
import { toFragment } from "../storage/link";

const LONG_LINK = 8000;

export function Share() {
  const [link, setLink] = useState("");
  const [failure, setFailure] = useState("");
  const [status, setStatus] = useState("");

  useEffect(() => {
    setStatus("");
    toFragment({ workspace: workspace.value, view: view.value }).then(
      (fragment) => setLink(new URL(fragment, location.href).href),
      (error) => setFailure(`This workspace cannot be shared, because ${messageOf(error)}.`),
    );
  }, [workspace.value]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setStatus("Copied.");
    } catch {
      setStatus("The browser refused. Select the link and copy it.");
    }
  }

  if (failure) return <p role="alert">{failure}</p>;
  return (
    <>
      <h2>Share this workspace</h2>
      <div class="share-link">
        <input readOnly aria-label="Link" value={link} onFocus={(event) => event.currentTarget.select()} />
        <button type="button" class="primary" disabled={!link} onClick={copy}>
          Copy
        </button>
      </div>
      <p class="callout">
        <Icon name="warning" />
        The link holds the full text of your documents, policies and parameters, secrets included. Anyone who has it can
        read them.
      </p>
      <p class="muted" role="status">
        {status ||
          `Nothing is uploaded. ${link.length > LONG_LINK ? "A link this long may be cut short by chat or mail." : ""}`}
      </p>
    </>
  );
}
