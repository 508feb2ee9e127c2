import { defineConfig } from "vitest/config";

// Tests run the engine's source, so that a changed rule needs no build.
export default defineConfig({
  ssr: { resolve: { conditions: ["@grimoire/source"] } },
  test: { testTimeout: 120_000 },
});
