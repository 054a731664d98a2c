import { defineConfig } from "@playwright/test";

/** The path of the system's Chromium. Without it, Playwright uses one that it has fetched. */
const { CHROMIUM } = process.env;

export default defineConfig({
  testDir: "tests/page",
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    channel: "chromium",
    launchOptions: CHROMIUM ? { executablePath: CHROMIUM } : {},
    viewport: { width: 1200, height: 700 },
    serviceWorkers: "block",
    actionTimeout: 20_000,
  },
});
