// Preloaded into a measured process: as it exits, writes its peak memory in kB to file descriptor 3.
process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)));
