import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["client/e2e/**/*.e2e.ts"],
    globalSetup: "client/e2e/testing/build.ts",
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
