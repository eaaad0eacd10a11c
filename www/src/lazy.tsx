import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";

/** A component whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<ComponentType>): ComponentType {
  const loaded = signal<ComponentType | undefined>(undefined);
  const Failed = () => <p class="empty">This part could not be loaded. Reload the page to try again.</p>;
  return () => {
    useEffect(() => {
      void load()
        .catch(() => Failed)
        .then((component) => {
          loaded.value = component;
        });
    }, []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded /> : <p class="empty">Loading…</p>;
  };
}
