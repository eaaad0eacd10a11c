// Preloaded into each measured Node process, to write its peak memory to descriptor 3.
const { writeSync } = require("node:fs");
const { isMainThread } = require("node:worker_threads");
const { peakMb } = require("./memory.cjs");

if (isMainThread) process.on("exit", () => writeSync(3, String(peakMb())));
