// Playwright drives only its own patched Firefox, so Puppeteer drives the real one.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import puppeteer, { type Browser } from "puppeteer-core";
import { installLcdReader } from "./support/in-page.ts";
import { test as base, dotcade, expect } from "./support/visitor.ts";

const test = base.extend<{ firefox: Browser }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  firefox: async ({}, use) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX,
    });
    await use(browser);
    await browser.close();
  },
});

/** Someone with a profile of their own, at `url`. */
async function arrive(firefox: Browser, url: string, errors: unknown[]) {
  const page = await (await firefox.createBrowserContext()).newPage();
  page.on("pageerror", (error) => errors.push(error));
  await page.setViewport({ width: 1200, height: 700 });
  await page.goto(url);
  await page.evaluate(installLcdReader);
  const text = (selector: string) =>
    expect.poll(() => page.$eval(selector, (it) => it.textContent), { timeout: 30_000 });
  await text("#status").not.toBe("");
  return {
    page,
    text,
    lcd: () => page.evaluate(() => readLcd()),
    click: (selector: string) => page.locator(selector).click(),
  };
}

test("in Firefox, a remix is made, sent, played to its end and answered", async ({
  firefox,
  host,
}) => {
  const errors: unknown[] = [];
  const author = await arrive(firefox, host.url, errors);
  await author.click("nav [data-show=remix]");
  await author.page.locator("#words-title").click({ count: 3 });
  await author.page.keyboard.type("Cat Dodges Rain");
  await author.click("#stock [title=Cat]");
  await author.click("#slots label:nth-child(2)");
  await author.click("#stock [title=Raindrop]");
  await author.click("#pad");
  await author.click("#sections label:nth-child(2)");
  await author.page.click("#rule-lives", { count: 3, offset: { x: 15, y: 15 } });
  await author.page.keyboard.type("2");
  await author.text("#verdict").toContain("Fair");

  // The arrows play, and leave alone a menu that was last used with the mouse.
  await author.click("#rule-gun");
  await author.click("#rule-gun");
  await author.page.focus("#rule-pickup");
  await author.page.keyboard.press("ArrowDown");
  await author.text("#status").toContain("Playing");

  await author.click("nav [data-show=share]");
  await author.click("#game-offer .link + button");
  await author.click("nav [data-show=mine]");
  await author.click("#open-text");
  await author.page.keyboard.down("Control");
  await author.page.keyboard.press("v");
  await author.page.keyboard.up("Control");
  const link = await author.page.$eval("textarea#open-text", (it) => it.value);
  expect(dotcade("show", link)).toMatch(
    /title = "Cat Dodges Rain"[\s\S]*\nlives = 2 [\s\S]*\npickup = "none" /,
  );
  await author.click("#reset");
  const title = await author.lcd();
  expect(title).toMatch(/^(?!0+$).{1008}$/);

  const friend = await arrive(firefox, link, errors);
  expect(await friend.lcd()).toBe(title);
  await friend.page.keyboard.press("Enter");
  await friend.text("#status").toContain("Game over");
  await friend.click("#challenge");
  await friend.text("#run-summary").toContain("Score");
  await author.page.goto(await friend.page.$eval("#run-offer input", (it) => it.value));
  await author.text("#status").toContain("Can you beat");

  await friend.click("[value='16x2']");
  await expect.poll(friend.lcd).toMatch(/^(?!0+$).{320}$/);
  expect(errors).toEqual([]);
});

test("in Firefox, a saved page plays", async ({ firefox, visitor }, info) => {
  await visitor.open("#snake");
  await visitor.panel("Share");
  writeFileSync(info.outputPath("snake.html"), (await visitor.download("Save HTML")).bytes);
  const errors: unknown[] = [];
  const friend = await arrive(firefox, pathToFileURL(info.outputPath("snake.html")).href, errors);
  await friend.page.keyboard.press("Enter");
  await friend.text("#status").toContain("Playing");
  expect(errors).toEqual([]);
});
