// What the page's benchmarks share.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { Host } from "../page/support/host.ts";

const { CHROMIUM } = process.env;
export const browser = await chromium.launch({
  channel: "chromium",
  ...(CHROMIUM && { executablePath: CHROMIUM }),
});
export const host = new Host();
await host.start();

export async function finish() {
  await browser.close();
  host.stop();
}

export const dotcade = (...args: string[]) =>
  execFileSync("target/release/dotcade", args, { encoding: "utf8" }).trim();

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
