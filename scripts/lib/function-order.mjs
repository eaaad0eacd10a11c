// gzip looks back only 32 kB, and a Rust module is full of near copies of generic functions.
// Putting alike functions side by side takes about a tenth off the download, and changes nothing else.
import { readFileSync, writeFileSync } from "node:fs";
import { runPackageCommand } from "./node-modules.mjs";

const CODE_SECTION = 10;
const WINDOW_BYTES = 28_000;
const PHRASE_BYTES = 8;
/** A phrase in more functions than this is in every window anyway. */
const COMMON = 200;
/** What rustc turns on for wasm32. */
const FEATURES = ["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types", "sign-ext"];

/** @param {string} file a module with no name section, which is rewritten */
export function groupAlikeFunctions(file) {
  const module = readFileSync(file);
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(module)).filter((it) => it.kind === "function");
  const ranks = rankByLikeness(functionBodies(module));
  // wasm-opt can order functions only by name, so each is named after its rank.
  const names = ranks.map((rank, index) => [...leb(imported.length + index), ...sized(ascii(`${1e6 + rank}`))]);
  const functionNames = [1, ...sized([...leb(names.length), ...names.flat()])];
  writeFileSync(file, Buffer.concat([module, Buffer.from([0, ...sized([...sized(ascii("name")), ...functionNames])])]));
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  runPackageCommand("binaryen", "wasm-opt", [file, ...features, "--reorder-functions-by-name", "--output", file]);
}

/**
 * Each next function is the one with the largest share of its phrases in the window before it.
 * @param {Buffer[]} bodies
 */
function rankByLikeness(bodies) {
  /** @type {Map<bigint, Phrase>} */
  const known = new Map();
  const functions = bodies.map((body) => ({ size: body.length, phrases: new Set(), score: 0, rank: 0 }));
  /** @typedef {{ holders: typeof functions, inWindow: number }} Phrase */
  functions.forEach((holder, index) => {
    const body = /** @type {Buffer} */ (bodies[index]);
    for (let at = 0; at + PHRASE_BYTES <= body.length; at++) {
      const key = body.readBigUInt64LE(at);
      const phrase = known.get(key) ?? { holders: [], inWindow: 0 };
      known.set(key, phrase);
      if (phrase.holders.at(-1) !== holder) phrase.holders.push(holder);
      holder.phrases.add(phrase);
    }
  });

  /** @type {(phrases: Set<Phrase>, change: 1 | -1) => void} */
  const count = (phrases, change) => {
    for (const phrase of phrases) {
      const wasInWindow = phrase.inWindow > 0;
      phrase.inWindow += change;
      if (wasInWindow === phrase.inWindow > 0 || phrase.holders.length >= COMMON) continue;
      const weight = change / Math.sqrt(phrase.holders.length);
      for (const holder of phrase.holders) holder.score += weight / (holder.phrases.size + 20);
    }
  };

  const [waiting, window] = [[...functions], /** @type {typeof functions} */ ([])];
  let windowBytes = 0;
  for (let rank = 0; waiting.length > 0; rank++) {
    const best = waiting.reduce((best, next) => (next.score > best.score ? next : best));
    waiting.splice(waiting.indexOf(best), 1);
    best.rank = rank;
    count(best.phrases, 1);
    window.push(best);
    windowBytes += best.size;
    while (windowBytes > WINDOW_BYTES && window.length > 1) {
      const oldest = /** @type {typeof best} */ (window.shift());
      count(oldest.phrases, -1);
      windowBytes -= oldest.size;
    }
  }
  return functions.map(({ rank }) => rank);
}

/** @param {Buffer} module */
function functionBodies(module) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = module.readUInt8(at++);
      value |= (byte & 127) << shift;
      more = byte > 127;
    }
    return value;
  };
  const piece = () => {
    const size = number();
    at += size;
    return module.subarray(at - size, at);
  };
  while (module.readUInt8(at++) !== CODE_SECTION) piece();
  number();
  return Array.from({ length: number() }, piece);
}

/** @type {(value: number) => number[]} */
const leb = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb(value >> 7)]);

/** @param {number[]} bytes */
const sized = (bytes) => [...leb(bytes.length), ...bytes];

/** @param {string} text */
const ascii = (text) => [...Buffer.from(text)];
