// Preloaded, so that the program takes its pipes for a terminal. Raw mode is reported on stderr.
if (require("node:worker_threads").isMainThread) {
  Object.assign(process.stdin, {
    isTTY: true,
    setRawMode: (raw) => process.stderr.write(raw ? "[raw]" : "[cooked]"),
  });
  Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24, getColorDepth: () => 8 });
  process.on("SIGUSR2", () => {
    throw new Error("a fault");
  });
}
