import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    include: ["test/**/*.test.ts"],
    tags: [{ name: "slow" }],
    maxWorkers: "100%",
    // Node loads the modules itself. Vite's runner makes each imported name a getter, which slows a search.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ["--import", "tsx"],
    isolate: false,
    // The tests start the program hundreds of times, and Node would read these certificates each time.
    env: {
      NODE_EXTRA_CA_CERTS: "",
      LC_ALL: "C.UTF-8",
      ...(mode === "soak" && { SOLITAIRE_SOAK: "4" }),
    },
    // No test is timed: these limits only end a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
}));
