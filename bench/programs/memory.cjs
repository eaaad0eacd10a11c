const { readFileSync } = require("node:fs");

exports.residentMb = () => process.memoryUsage.rss() / 1e6;

/** On Linux, `maxRSS` starts at the size of the parent process. */
exports.peakMb = () => {
  const kibibytes =
    process.platform === "linux"
      ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1])
      : process.resourceUsage().maxRSS;
  return (kibibytes * 1024) / 1e6;
};
