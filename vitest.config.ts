import { defaultExclude, defineConfig } from "vitest/config";

/** These need redis-server and caddy. */
const CLUSTER_TESTS = "server/host/cluster.test.ts";

/** These share no state with each other, so they can share a worker's modules, and the code that V8 has compiled. */
const RULES_TESTS = "{shared,tools,server/sim,server/crowd,server/bots}/**/*.test.ts";

export default defineConfig({
  test: {
    // Most of the time goes on waiting for real ticks, so there is room for more workers than cores.
    maxWorkers: 3,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    setupFiles: "server/rooms/testing/same-seeds.mjs",
    // Projects start in the order of their names. The first has the longest waits, which the others' work then fills.
    projects: [
      { extends: true, test: { name: "integration", include: ["integration/**/*.test.ts"] } },
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{server,client}/**/*.test.ts"],
          exclude: [...defaultExclude, CLUSTER_TESTS, RULES_TESTS],
        },
      },
      { extends: true, test: { name: "rules", include: [RULES_TESTS], isolate: false, restoreMocks: true } },
      { extends: true, test: { name: "cluster", include: [CLUSTER_TESTS] } },
    ],
  },
});
