// Playwright drives only its own patched Firefox, so Puppeteer drives the real one.

import puppeteer from "puppeteer-core";
import { installLcdReader } from "./support/in-page.ts";
import { expect, test } from "./support/visitor.ts";

test("in Firefox, a game plays to its end, shows on both displays, and can be remixed and shared", async ({
  host,
}) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
  });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const text = (selector: string) =>
      expect.poll(() => page.$eval(selector, (it) => it.textContent));
    const lcd = () => expect.poll(() => page.evaluate(() => readLcd()));

    await page.setViewport({ width: 1200, height: 700 });
    await page.goto(host.url);
    await page.evaluate(installLcdReader);
    await text("#status").toContain("Push");
    await lcd().toMatch(/^(?!0+$).{1008}$/);
    await page.keyboard.press("Enter");
    await text("#status").toContain("Game over. Score 0");
    await page.click("[value='16x2']");
    await lcd().toMatch(/^(?!0+$).{320}$/);
    await page.click("nav [data-show=remix]");
    await page.locator("#words-title").fill("Fox Trot");
    await text("#title").toBe("Fox Trot");
    await text("#verdict").toContain("tightest move");

    await page.click("nav [data-show=share]");
    await page.click("#game-offer [data-copy='.link']");
    await page.click("nav [data-show=setup]");
    await page.focus("#serial-input");
    await page.keyboard.down("Control");
    await page.keyboard.press("v");
    expect(await page.$eval("input#serial-input", (it) => it.value)).toContain(`${host.url}#`);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
