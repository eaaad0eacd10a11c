// Preloaded into the command line: marks each part that a worker judges, or ends the worker at its third.
const { writeSync } = require("node:fs");
const { parentPort } = require("node:worker_threads");

if (parentPort) {
  const post = parentPort.postMessage.bind(parentPort);
  let parts = 0;
  parentPort.postMessage = (answer, transferred) => {
    if (answer.value?.jsonResults) {
      if (++parts === 3 && process.env.END_WORKER) process.exit(0);
      writeSync(2, "<part>");
    }
    post(answer, transferred);
  };
}
