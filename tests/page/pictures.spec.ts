// The pixel editor.

import { PNG } from "pngjs";
import { expect, PHONE, test, type Visitor } from "./support/visitor.ts";

/** The rows of a picture in the game on show, with spaces between them. */
async function rows(visitor: Visitor, key = "glyph.ship") {
  return (await visitor.toml())
    .split(`${key} = '''\n`)[1]
    ?.split("\n'''")[0]
    ?.replaceAll("\n", " ");
}

/** Starship's ship, cleared. */
async function blankGlyph(visitor: Visitor) {
  await visitor.open("#starship");
  await visitor.remix("Pictures");
  await visitor.button("Clear").click();
  await visitor.page.locator("#pad").scrollIntoViewIfNeeded();
  const box = await visitor.page.locator("#pad svg").evaluate((it) => it.getBoundingClientRect());
  return (x: number, y: number) => ({
    x: box.x + ((x + 0.5) * box.width) / 5,
    y: box.y + ((y + 0.5) * box.height) / 8,
  });
}

test("the mouse draws, erases, rules lines and fills", async ({ visitor }) => {
  const dot = await blankGlyph(visitor);
  await expect(visitor.page.locator("#verdict")).toContainText("The ship is blank");
  const stroke = async (tool: string, ...dots: [number, number][]) => {
    await visitor.page.getByRole("radio", { name: tool }).dispatchEvent("click");
    for (const [at, [x, y]] of dots.entries()) {
      await visitor.page.mouse.move(dot(x, y).x, dot(x, y).y);
      if (at === 0) await visitor.page.mouse.down();
    }
    await visitor.page.mouse.up();
  };
  await stroke("Draw", [0, 6], [4, 6]);
  await stroke("Line", [0, 0], [4, 1], [4, 4]);
  await stroke("Fill", [0, 7]);
  await stroke("Erase", [2, 6], [2, 7]);
  expect(await rows(visitor)).toBe("#.... .#... ..#.. ...#. ....# ..... ##.## ##.##");
});

test("a finger draws, and the panel stays still under it", async ({ arrive }) => {
  const visitor = await arrive(PHONE);
  const dot = await blankGlyph(visitor);
  const session = await visitor.page.context().newCDPSession(visitor.page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [dot(1, 6)] });
  for (const y of [5, 3, 1])
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [dot(1, y)] });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => rows(visitor)).toBe("..... .#... .#... .#... .#... .#... .#... .....");
});

test("the keyboard draws, and the picture can be flipped, shifted and inverted", async ({
  visitor,
}) => {
  await blankGlyph(visitor);
  await visitor.page.locator("#pad").focus();
  await visitor.press("Space", "Shift+ArrowRight", "ArrowDown");
  await expect(visitor.page.locator("#pad-position")).toHaveText("Column 2, row 2, light");
  await visitor.choose("Line");
  await visitor.page.locator("#pad").focus();
  await visitor.press("Enter", "ArrowDown", "ArrowDown", "Enter");
  expect(await rows(visitor)).toBe("##... .#... .#... .#... ..... ..... ..... .....");
  for (const tool of ["Mirror", "Flip", "Shift right", "Shift up", "Invert"])
    await visitor.button(tool).click();
  expect(await rows(visitor)).toBe("##### ##### ##### ####. ####. ####. .###. #####");
});

test("every stock picture is a different game, and a second frame animates", async ({
  visitor,
}) => {
  await visitor.open("#dodger");
  await visitor.remix("Pictures");
  const addresses = new Set();
  for (const button of await visitor.page.locator("#stock button").all()) {
    await button.dispatchEvent("click");
    addresses.add(await visitor.address());
  }
  expect(addresses.size).toBe(24);

  await visitor.choose("Enemy");
  await visitor.page.getByLabel("Or one of the LCD's characters").fill("X");
  await visitor.choose("Frame 2");
  await visitor.button("Copy frame 1").click();
  await visitor.button("Invert").click();
  const toml = await visitor.toml();
  expect(toml).toContain('glyph.enemy = "X"');
  expect(toml).toContain('enemy_look = "animated"');
  expect(await rows(visitor, "glyph.enemy_2")).toMatch(/^\.###\. /);
  await visitor.button("Remove frame 2").click();
  expect(await visitor.toml()).toContain('glyph.enemy_2 = ""');
});

test("a second frame that comes with a stock picture is pointed out, and can go", async ({
  visitor,
}) => {
  await visitor.open("#dodger");
  await visitor.remix("Pictures");
  const note = visitor.page.getByText("has a second frame");
  await expect(note).toBeHidden();
  await visitor.button("Cat").click();
  await expect(note).toBeVisible();
  const cat = await rows(visitor);
  await visitor.button("Remove it").click();
  await expect(note).toBeHidden();
  expect(await visitor.toml()).toContain('glyph.ship_2 = ""');
  expect(await rows(visitor)).toBe(cat);
});

test("byte arrays are read and written in each notation", async ({ visitor }) => {
  await blankGlyph(visitor);
  await visitor.page.getByText("Arduino byte array").click();
  const array = visitor.page.getByLabel("Byte array");
  await array.fill("byte up[8] = { // arrow\n B00100, 0b01110, 0x1F, 4, B00100, 0, 0, 0 };");
  expect(await rows(visitor)).toBe("..#.. .###. ##### ..#.. ..#.. ..... ..... .....");
  for (const notation of ["0b00100", "0x04", "B00100"]) {
    await visitor.choose(notation);
    await expect(array).toHaveValue(new RegExp(`^byte ship\\[8\\] = {\\n  ${notation},`));
  }
  await array.fill("{ 0x04, 0x1G }");
  await expect(array).toHaveAccessibleDescription(/"0x1G" is not a byte/);
});

function png(side: number, color: (x: number, y: number) => number[]) {
  const image = new PNG({ width: side, height: side });
  for (let at = 0; at < side * side; at++)
    image.data.set(color(at % side, Math.floor(at / side)), 4 * at);
  return PNG.sync.write(image);
}

test("a PNG becomes a sprite, and one that will not do is refused", async ({ visitor }) => {
  const choose = (buffer: Buffer) =>
    visitor.page
      .getByLabel("Import a picture")
      .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await visitor.open("#space-race");
  await visitor.remix("Pictures");
  // A large yellow L on nothing.
  await choose(png(600, (x, y) => [255, 220, 0, x < 120 || y >= 480 ? 255 : 0]));
  const letter = `${"###............ ".repeat(12)}${"############### ".repeat(3)}`.trim();
  await expect.poll(() => rows(visitor, "sprite.ship")).toBe(letter);

  await choose(png(40, () => [9, 9, 9, 255]));
  await expect(visitor.page.getByText("all one shade")).toBeVisible();
  await choose(Buffer.from("not a picture at all, whatever its name"));
  await expect(visitor.page.getByText("not a picture that this browser can open")).toBeVisible();
  expect(await rows(visitor, "sprite.ship")).toBe(letter);
});

test("on a phone, all of the pad is in sight without scrolling", async ({ arrive }) => {
  const visitor = await arrive(PHONE);
  for (const game of ["#space-race", "#starship-plus"]) {
    await visitor.open(game);
    await visitor.panel("Remix");
    for (const part of ["#pad", "#tools"])
      await expect(visitor.page.locator(part)).toBeInViewport({ ratio: 0.999 });
  }
});

test("a ship drawn on the other display is the one that the link opens on, and both change", async ({
  visitor,
  arrive,
}) => {
  await visitor.open("#space-race");
  const old = await rows(visitor, "sprite.ship");
  await visitor.choose("16x2");
  await visitor.remix("Pictures");
  await visitor.button("Invert").click();
  expect(await rows(visitor, "sprite.ship")).not.toBe(old);
  const friend = await arrive();
  await friend.open(await visitor.address());
  await expect(friend.page.getByRole("radio", { name: "16x2", exact: true })).toBeChecked();

  await visitor.button("Back to the original picture").click();
  expect(await rows(visitor, "sprite.ship")).toBe(old);
});

test("a cleared boss does not hold up the game once it is switched off", async ({ visitor }) => {
  await visitor.open("#starship-plus");
  await visitor.remix("Pictures");
  await visitor.choose("Boss");
  await visitor.button("Clear").click();
  await visitor.choose("Rules");
  await visitor.field("Points between bosses").fill("0");
  expect(await visitor.toml()).toContain("\nboss_every = 0 ");
  await expect(visitor.page.locator("#verdict")).not.toContainText("blank");
});
