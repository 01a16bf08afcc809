import { defineConfig } from "@playwright/test";
import config from "../../playwright.config";

export default defineConfig({
  ...config,
  testDir: ".",
  outputDir: "../../test-results/package",
  workers: 1,
  projects: [{ name: "package" }],
});
