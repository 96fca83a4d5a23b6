import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: ["test/support/global-setup.js"],
    setupFiles: ["src/testing/seed.ts"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
