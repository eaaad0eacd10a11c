// The public types that exist only in JavaScript. The others are generated from the Rust types.

/** A document or policy held in memory: its text (bytes may be UTF-8 or UTF-16) or its parsed value. */
export type Source = { name: string; format?: string } & ({ text: string | Uint8Array } | { value: unknown });

/** In Node, a string is the path of a file or folder. */
export type SourceList = readonly (Source | string)[];

export interface InitOptions {
  /** False leaves the bundled packs out of the download, until a later call asks for them. */
  packs?: boolean;
}
