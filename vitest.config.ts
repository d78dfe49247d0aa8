import { defaultExclude, defineConfig } from "vitest/config";

/** These need redis-server and caddy. */
const CLUSTER_TESTS = "server/host/cluster.test.ts";

export default defineConfig({
  test: {
    // Most of the time goes on waiting for real ticks, so there is room for more workers than cores.
    maxWorkers: 3,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{shared,server,client,integration,tools}/**/*.test.ts"],
          exclude: [...defaultExclude, CLUSTER_TESTS],
        },
      },
      { extends: true, test: { name: "cluster", include: [CLUSTER_TESTS] } },
    ],
  },
});
