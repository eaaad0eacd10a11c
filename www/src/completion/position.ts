/**
 * Finds where the cursor is in a policy. Text that is being typed is rarely valid, and a parser's recovery moves
 * the very key that is being written, so this goes by brackets and indentation alone. JSON is YAML's flow style.
 */

export interface Mapping {
  parent?: Mapping;
  /** The key that holds this mapping, directly or through a list. */
  owner: string;
  /** Each key, with its value if that is a scalar. */
  entries: Map<string, string>;
  children: Mapping[];
}

export interface Position {
  mapping: Mapping;
  /** The key whose value is being written. There is none while a key is being written. */
  key?: string;
  /** The scalar's text between its opening quote and the cursor. */
  typed: string;
  quote: string;
  /** The extent of the scalar, quotes included. */
  from: number;
  to: number;
  hasColon: boolean;
  inFlow: boolean;
  isJson: boolean;
}

interface Frame {
  mapping: Mapping;
  style: "block" | "{" | "[";
  column: number;
  key?: string;
  awaitsValue?: boolean;
}

/** Stands at the cursor, so that even an empty place holds a scalar. */
const CURSOR = "\uE000";
const BLANK = /(?:\s+|#.*|\/\/.*|\/\*[\s\S]*?(?:\*\/|$))*/y;
const QUOTED = /"(?:[^"\\\n]|\\.)*("?)|'(?:[^'\n]|'')*('?)/y;
const PLAIN_IN_BLOCK = /(?:[^\s:]|:(?=\S)| +(?=[^\s#:]))+/y;
const PLAIN_IN_FLOW = /(?:[^\s:,[\]{}]|:(?=[^\s,[\]{}])| +(?=[^\s#:,[\]{}]))+/y;
const COLON = / *:/y;
const DASH = /-(?=\s)/y;
const DOCUMENT_START = /^---/my;
const BLOCK_SCALAR = /^[|>][-+\d]*$/;

export function positionIn(policy: string, cursor: number): Position | undefined {
  return new Scanner(policy.slice(0, cursor) + CURSOR + policy.slice(cursor), cursor).scan();
}

function newMapping(parent?: Mapping, owner = ""): Mapping {
  const mapping: Mapping = { parent, owner, entries: new Map(), children: [] };
  parent?.children.push(mapping);
  return mapping;
}

class Scanner {
  private frames: Frame[] = [];
  private at = 0;
  private lineStart = 0;
  /** Whether only blanks and dashes stand before this place on its line. */
  private opensLine = true;
  private position?: Position;

  constructor(
    private readonly text: string,
    private readonly cursor: number,
  ) {}

  /** Reads past the cursor too, for the keys and parameters that follow it. */
  scan(): Position | undefined {
    for (this.skipBlank(); this.at < this.text.length; this.skipBlank()) this.step();
    return this.position;
  }

  private get top(): Frame | undefined {
    return this.frames.at(-1);
  }

  private get inFlow(): boolean {
    return (this.top?.style ?? "block") !== "block";
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private skipBlank(): void {
    const start = this.at;
    const lineFeed = this.take(BLANK)?.[0].lastIndexOf("\n") ?? -1;
    if (lineFeed < 0) return;
    this.lineStart = start + lineFeed + 1;
    this.opensLine = true;
  }

  private step(): void {
    const column = this.at - this.lineStart;
    const character = this.text.charAt(this.at);
    if (!this.inFlow && this.take(DASH)) {
      this.closeBlocksBeyond(column);
      return;
    }
    if (this.take(DOCUMENT_START)) this.frames = [];
    else if (character === "{" || character === "[") this.openFlow(character);
    else if (this.inFlow && "}],".includes(character)) this.punctuate(character);
    else this.scalar(column);
    this.opensLine = false;
  }

  private closeBlocksBeyond(column: number): void {
    while (this.top && this.top.column > column) this.frames.pop();
  }

  private openFlow(style: "{" | "["): void {
    const outer = this.top;
    if (outer) outer.awaitsValue = false;
    // A list's members are values of the key that holds the list.
    if (style === "[") this.frames.push({ style, column: 0, mapping: outer?.mapping ?? newMapping(), key: outer?.key });
    else this.frames.push({ style, column: 0, mapping: newMapping(outer?.mapping, outer?.key) });
    this.at += 1;
  }

  private punctuate(character: string): void {
    if (character !== ",") this.frames.pop();
    if (this.top) this.top.awaitsValue = false;
    this.at += 1;
  }

  private scalar(column: number): void {
    const { at: from, inFlow } = this;
    const quoted = this.take(QUOTED);
    if (!quoted && !this.take(inFlow ? PLAIN_IN_FLOW : PLAIN_IN_BLOCK)) this.at += 1;
    const to = this.at;
    const quote = quoted?.[0].charAt(0) ?? "";
    const closingQuote = quoted?.[1] ?? quoted?.[2] ?? "";
    const content = this.text.slice(from + quote.length, to - closingQuote.length);
    const hasColon = this.take(COLON) !== null;
    const isKey = inFlow ? this.top?.style === "{" && !this.top.awaitsValue : this.opensLine;
    if (isKey && !inFlow) this.enterBlock(column);
    const frame = this.top;
    if (!frame) return;

    if (from <= this.cursor && this.cursor < to) {
      const followsValue = from === this.cursor && /["'\]}]/.test(this.text.charAt(from - 1));
      if (followsValue) return;
      this.position = {
        mapping: frame.mapping,
        key: isKey ? undefined : (frame.key ?? ""),
        typed: this.text.slice(from + quote.length, this.cursor),
        quote,
        from,
        // A quote that is still open has swallowed the rest of the line.
        to: quote === closingQuote ? to - CURSOR.length : this.cursor,
        hasColon,
        inFlow,
        isJson: this.frames[0]?.style !== "block",
      };
    } else if (isKey) frame.mapping.entries.set(content, "");
    else if (frame.key) frame.mapping.entries.set(frame.key, content);

    if (isKey) frame.key = content;
    frame.awaitsValue = isKey && hasColon;
    if (!inFlow && !quote && BLOCK_SCALAR.test(content))
      this.take(new RegExp(`(?:\\n+ {${frame.column + 1}}.*)*`, "y"));
  }

  private enterBlock(column: number): void {
    this.closeBlocksBeyond(column);
    const outer = this.top;
    if (outer?.column === column) return;
    this.frames.push({ style: "block", column, mapping: newMapping(outer?.mapping, outer?.key) });
  }
}
