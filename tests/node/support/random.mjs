export function randomFrom(seed) {
  let state = seed * 7919 + 1;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const pick = (...choices) => choices[below(choices.length)];
  /** An object of some of these members, in any order. */
  const some = (members) => {
    const kept = [];
    for (const entry of Object.entries(members)) if (pick(0, 1)) kept.splice(below(kept.length + 1), 0, entry);
    return Object.fromEntries(kept);
  };
  return { pick, some, list: (most, make) => Array.from({ length: below(most + 1) }, (_, index) => make(index)) };
}
