// Preloaded into a measured process: as it exits, writes its peak memory in kB to file descriptor 3.
const { readFileSync, writeSync } = require("node:fs");

// On Linux, maxRSS starts from the size of the parent process, so the child's own peak is read instead.
const peak = () =>
  process.platform === "linux"
    ? readFileSync("/proc/self/status", "utf8").match(/VmHWM:\s*(\d+)/)[1]
    : String(process.resourceUsage().maxRSS);

process.on("exit", () => writeSync(3, peak()));
