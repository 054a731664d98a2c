// The longest that the page's own thread is held up by long work.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { installClock } from "../page/support/in-page.ts";
import { browser, finish, host } from "./bench.ts";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The thread's own time, in microseconds. */
  tdur?: number;
  args?: { data?: { message?: string } };
}

const AIM_MS = 50;
const SCROLLING = readFileSync("tests/bench/scrolling.py", "utf8");

const newPage = () =>
  browser.newPage({ viewport: { width: 1366, height: 650 }, serviceWorkers: "block" });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const shows = (page: Page, selector: string, hasText: string) =>
  page.locator(selector, { hasText }).waitFor({ timeout: 0 });

async function openScript(page: Page, text: string) {
  await button(page, "My games").click();
  const file = { name: "game.py", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.getByLabel("Open a file").setInputFiles(file);
  await shows(page, "#title", "Scrolling");
  await button(page, "Play").click();
}

/** The challenge of a script that scrolls for so long, played under a clock of our own. */
async function challenge(minutes: number) {
  const page = await newPage();
  await page.addInitScript(installClock, 60);
  await page.goto(host.url);
  await openScript(
    page,
    `${SCROLLING}\nfor second in range(${60 * minutes}):\n    sleep(1)\n    game.score += 1\ngame.win()`,
  );
  await page.keyboard.press("Space");
  await page.evaluate((minutes) => pass(60_000 * minutes + 10_000), minutes);
  await button(page, "Challenge a friend").click();
  const link = await page.locator("#run-offer .link").inputValue();
  await page.close();
  return link;
}

async function measure(page: Page, name: string, work: () => Promise<unknown>) {
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await page.evaluate(() => console.timeStamp("the page's thread"));
  const start = performance.now();
  await work();
  const whole = performance.now() - start;
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const mark = events.find((it) => it.args?.data?.message === "the page's thread");
  const tasks = events.filter((it) => it.pid === mark?.pid && it.tid === mark.tid);
  const longest = tasks.reduce((most, task) => Math.max(most, task.tdur ?? 0), 0) / 1000;
  console.log(`| ${name} | ${whole.toFixed(0)} ms | ${longest.toFixed(1)} ms | ${AIM_MS} ms |`);
}

const link = await challenge(50);
const page = await newPage();
await page.goto(`${host.url}#flappy-bat`);
await shows(page, "#title", "Flappy Bat");
await page.waitForTimeout(2000);

console.log("\n| Long work | Takes | Longest stall | Aim |\n|---|---|---|---|");
await measure(page, "Opening a script's challenge of 50 minutes", async () => {
  await page.goto(link);
  await shows(page, "#status", "Can you beat 3000?");
});
await measure(page, "Sharing it", async () => {
  await button(page, "Share").click();
  await shows(page, "#run-summary", "Score 3000");
});
await measure(page, "A GIF of its last ten minutes", async () => {
  const saved = page.waitForEvent("download", { timeout: 0 });
  await button(page, "Save the run as a GIF").click();
  await saved;
});
await page.goto(`${host.url}#snake`);
await button(page, "Remix").click();
await page.waitForTimeout(1000);
await measure(page, "Checking that Rush Hour is fair", async () => {
  const old = await page.locator("#verdict").innerText();
  await page.goto(`${host.url}#rush-hour`);
  await page.locator("#verdict", { hasNotText: old }).waitFor();
});
await openScript(page, `${SCROLLING}\nwhile True:\n    print("again and again")`);
await measure(page, "A script that never ends", async () => {
  await page.keyboard.press("Space");
  await shows(page, "#stopped", "goes on too long");
});

await finish();
