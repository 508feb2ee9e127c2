import { defineConfig } from "vitest/config";

// An install from git builds both packages, which takes minutes on a cold cache.
const PATIENCE = 900_000;

export default defineConfig({
  test: { globalSetup: "setup.ts", testTimeout: PATIENCE, hookTimeout: PATIENCE, maxWorkers: 2 },
});
