import type { Paragraph, Passage } from "./messages";
import { Spool } from "./spool";

/** Resolves once it can take more. */
export type Sink = (data: string | Uint8Array) => Promise<void> | void;

/** Puts a report together from its parts. */
export interface Writer {
  add(part: string): Promise<void>;
  /** Takes the report of the whole run less its results, and gives what is left to write of it. */
  end(closing: string): Promise<string>;
}

export class JsonWriter implements Writer {
  #hasResults = false;

  constructor(readonly sink: Sink) {}

  async add(results: string): Promise<void> {
    if (!results) return;
    await this.sink(this.#hasResults ? "," : '{\n  "results": [');
    this.#hasResults = true;
    await this.sink(results);
  }

  async end(closing: string): Promise<string> {
    return this.#hasResults ? `\n  ${closing.slice(closing.indexOf("]"))}` : closing;
  }
}

/** The unknown results come after all others, and so wait on disk. */
export class TextWriter implements Writer {
  readonly #waiting = new Spool();
  readonly #settled: Section;
  readonly #unknown = new Section((data) => this.#waiting.write(data));

  constructor(readonly sink: Sink) {
    this.#settled = new Section(sink);
  }

  async add(passages: string): Promise<void> {
    for (const passage of JSON.parse(passages) as Passage[]) {
      await (passage.title === null ? this.#settled : this.#unknown).add(passage);
    }
  }

  async end(closing: string): Promise<string> {
    await this.#settled.endFile();
    await this.#unknown.endFile();
    for (const chunk of this.#waiting.drain()) await this.sink(chunk);
    return closing;
  }
}

class Section {
  #heading?: string;
  /** The next part may add to it. */
  #last?: Paragraph;
  readonly #brief = new Spool();
  #hasBrief = false;

  constructor(readonly sink: Sink) {}

  async add({ title, heading, paragraphs, brief }: Passage): Promise<void> {
    let text = "";
    if (heading !== this.#heading) {
      await this.endFile();
      text = (this.#heading === undefined ? (title ?? "") : "") + heading;
      this.#heading = heading;
    }
    for (const paragraph of paragraphs) {
      const both = this.#last && joined(this.#last, paragraph);
      if (!both) text += this.#last?.text ?? "";
      this.#last = both ?? paragraph;
    }
    await this.sink(text);
    this.#brief.write(brief);
    this.#hasBrief ||= brief !== "";
  }

  async endFile(): Promise<void> {
    if (this.#last) await this.sink(this.#last.text);
    if (this.#hasBrief) {
      for (const chunk of this.#brief.drain()) await this.sink(chunk);
      await this.sink("\n");
    }
    [this.#last, this.#hasBrief] = [undefined, false];
  }
}

function joined({ blanket: first }: Paragraph, { blanket: second }: Paragraph): Paragraph | undefined {
  if (!first || !second || JSON.stringify(first.causes) !== JSON.stringify(second.causes)) return undefined;
  const [results, resources] = [first.results + second.results, first.resources + second.resources];
  const text = first.pattern.replace("{}", `${results} results on ${resources} resources`);
  return { text, blanket: { ...first, results, resources } };
}
