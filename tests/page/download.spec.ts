// What a link must download before it plays.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { SITE } from "./support/host.ts";
import { FLAPPY, openScript } from "./support/scripts.ts";
import { expect, test, type Visitor } from "./support/visitor.ts";

/** Goes to `link` with no studio. What it gives tells the bytes so far, after Brotli. */
async function follow({ page, host }: Visitor, link: string) {
  const loaded = new Set<string>();
  await page.route("**", (route) => {
    const file = new URL(route.request().url()).pathname.replace(new URL(host.url).pathname, "");
    // These never come.
    if (/studio|panels|icon/.test(file)) return;
    loaded.add(file || "index.html");
    return route.continue();
  });
  await page.goto("about:blank");
  await page.goto(link, { waitUntil: "commit" });
  const size = (file: string) => brotliCompressSync(readFileSync(join(SITE, file))).length;
  return () => [...loaded].reduce((sum, file) => sum + size(file), 0);
}

test("any link to a classic plays on at most 64 KiB", async ({ visitor }) => {
  await visitor.open();
  await visitor.race(1);
  await visitor.button("Challenge a friend").click();
  const bytes = await follow(visitor, await visitor.page.locator("#run-offer .link").inputValue());
  await expect(visitor.status).toContainText("Can you beat");
  await visitor.race(2);
  expect(bytes()).toBeLessThanOrEqual(64 * 1024);
});

// The aim is 128 KiB, but the compiler alone is larger. This keeps the download from growing unseen.
test("a link to a script plays on at most 348 KiB", async ({ visitor }) => {
  const bytes = await follow(visitor, await openScript(visitor, FLAPPY));
  await expect(visitor.title).toHaveText("Flappy Bat");
  await visitor.start();
  await expect(visitor.status).toContainText("Playing");
  expect(bytes()).toBeLessThanOrEqual(348 * 1024);
});

test("it says so when the player of scripts does not come", async ({ visitor }) => {
  const link = await openScript(visitor, FLAPPY);
  await visitor.page.route("**/script-player_bg.wasm", (route) => route.abort());
  await visitor.page.goto("about:blank");
  await visitor.page.goto(link);
  await expect(visitor.page.locator("#failure")).toContainText("could not read this link");
  visitor.errors.length = 0;
});
