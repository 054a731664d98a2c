// From a messy message to a kiosk with no network, for a class and for a school.

import { mkdirSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { gameFiles, messyMessage } from "../page/support/class.ts";
import { browser, dotcade, finish, host } from "./bench.ts";

declare global {
  /** The longest task since this was last zeroed. The browser tells only of those over 50 ms. */
  var longestTask: number;
}

const FOLDER = "target/bench-class";
mkdirSync(FOLDER, { recursive: true });

async function freshPage(offline: boolean) {
  const page = await (await browser.newContext({ offline, serviceWorkers: "block" })).newPage();
  await page.addInitScript(() => {
    globalThis.longestTask = 0;
    new PerformanceObserver((tasks) => {
      longestTask = Math.max(longestTask, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
  });
  return page;
}

const opened = (page: Page) => page.waitForSelector("#start-kiosk:enabled", { timeout: 0 });

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function measure(count: number) {
  const message = messyMessage(gameFiles(count, FOLDER).map((file) => dotcade("link", file)));
  const [page, hall] = [await freshPage(false), await freshPage(true)];
  const file = resolve(FOLDER, `${count}.html`);
  await page.goto(host.url);
  await page.click("[data-show=mine]");
  await page.fill("#open-text", message);
  await page.waitForTimeout(1000);
  await page.evaluate("longestTask = 0");
  const gallery = await timed(() => page.click("#open").then(() => opened(page)));
  const stall = await page.evaluate(() => longestTask);
  const found = await page.locator("#exhibits li").count();
  if (found !== count) throw new Error(`it found ${found} of ${count} games`);
  const saving = await timed(async () => {
    const [saved] = await Promise.all([page.waitForEvent("download"), page.click("#gallery-save")]);
    await saved.saveAs(file);
  });
  const kiosk = await timed(async () => {
    await hall.goto(pathToFileURL(file).href);
    await opened(hall);
    await hall.click("#start-kiosk");
    await hall.waitForSelector("#stage[data-borrowed]");
  });
  await Promise.all([page.context().close(), hall.context().close()]);
  return {
    "Pasting to the gallery, ms": gallery,
    "Its longest task over 50 ms, or 0": stall,
    "Saving the page, ms": saving,
    "Opening that to the kiosk, ms": kiosk,
    "All three, ms": gallery + saving + kiosk,
    "The page, B": statSync(file).size,
  };
}

const [few, many] = [await measure(30), await measure(300)];
console.log("\n| Collection | 30 games | 300 games | Ratio |\n|---|---|---|---|");
for (const name of Object.keys(few) as (keyof typeof few)[]) {
  const ratio = few[name] ? (many[name] / few[name]).toFixed(1) : "";
  console.log(`| ${name} | ${few[name].toFixed(0)} | ${many[name].toFixed(0)} | ${ratio} |`);
}

await finish();
