import { defineConfig } from "@playwright/test";
import config from "../../playwright.config";
import { IS_FULL_RUN } from "../support/full-run";

export default defineConfig({
  ...config,
  testDir: ".",
  outputDir: "../../test-results/faults",
  // These share the processor with the browser journeys, which come first. No test here measures speed.
  timeout: 600_000,
  expect: { timeout: 90_000 },
  workers: 1,
  use: { ...config.use, actionTimeout: 90_000 },
  projects: [
    { name: "pglite", use: { database: "pglite" }, grepInvert: IS_FULL_RUN ? undefined : /@full/ },
    ...(process.env.TEST_DATABASE_URL && IS_FULL_RUN
      ? [{ name: "postgres", use: { database: "postgres" as const }, grep: /@both-databases/ }]
      : []),
  ],
});
