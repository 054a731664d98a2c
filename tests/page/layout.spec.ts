// Things that must have room.

import { expect, test } from "./support/visitor.ts";

test("on a desktop, the OLED's dots are as large as the Nokia's beside a panel", async ({
  visitor,
}) => {
  await visitor.page.setViewportSize({ width: 1280, height: 800 });
  await visitor.open();
  await visitor.choose("OLED");
  for (const panel of ["Play", "Remix"]) {
    await visitor.panel(panel);
    const glass = await visitor.page.locator("#lcd").boundingBox();
    expect(glass?.width).toBeGreaterThanOrEqual(5 * 128);
    expect(glass?.height).toBeGreaterThanOrEqual(5 * 64);
  }
});

test("on a phone, the displays' names stay in their switch beside a panel", async ({ visitor }) => {
  await visitor.page.setViewportSize({ width: 390, height: 844 });
  await visitor.open();
  await visitor.panel("Remix");
  const displays = visitor.page.locator("#displays");
  expect(await displays.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("many pictures to choose from do not overlap", async ({ visitor }) => {
  await visitor.open();
  await visitor.remix("Pictures");
  await visitor.page.getByText("Arduino byte array").click();
  const glyph = (n: number) => `byte glyph${n}[8] = {${n + 1}, 14, 31, 4, 4, 0, 0, 0};`;
  await visitor.field("Byte array").fill(Array.from({ length: 16 }, (_, n) => glyph(n)).join("\n"));
  const choice = visitor.page.locator("#picture-readings button").nth(12);
  expect(await choice.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
});

for (const width of [1024, 1366])
  test(`at ${width} px, a script's title and every column of its actors show`, async ({
    visitor,
  }) => {
    await visitor.page.setViewportSize({ width, height: 650 });
    await visitor.open("#cliff-walk");
    await visitor.panel("Remix");
    await visitor.button("Play the run").click();
    await visitor.pass(1000);
    await expect(visitor.page.locator("#live-actors")).toContainText("HERO");
    await visitor.field("Title").fill("Cliff Walk Two");
    for (const part of [visitor.field("Title"), visitor.page.locator("#live-actors")])
      expect(await part.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });
