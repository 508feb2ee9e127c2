import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/chromium.ts";

// Set E2E_URL to test a site that is already running.
const running = process.env.E2E_URL;
const PORT = "3471";

export default defineConfig({
  testDir: "e2e",
  testIgnore: "export/**",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: running ? 1 : 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on a retry is listed as flaky.
  retries: process.env.CI ? 2 : 0,
  reporter: "list",
  use: {
    baseURL: running ?? `http://127.0.0.1:${PORT}`,
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    actionTimeout: 30_000,
    launchOptions,
  },
  webServer: running
    ? undefined
    : { command: "node serve.mjs", env: { PORT, HOST: "127.0.0.1" }, url: `http://127.0.0.1:${PORT}` },
});
