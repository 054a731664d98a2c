// A script's way from a first visit to a friend, to a board, and back from one.

import { writeFileSync } from "node:fs";
import { plugIn } from "./support/board.ts";
import { switchOn } from "./support/running-board.ts";
import { editor, FLAPPY, textInEditor } from "./support/scripts.ts";
import { dotcade, expect, PHONE, test } from "./support/visitor.ts";

const NOKIA = 'base = "nokia-joystick"\nbutton = "D2"';

test("from a first visit, a slider on the flapper gets to a friend's screen", async ({
  arrive,
}) => {
  const author = await arrive({ permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = author;
  await author.open();
  await page.getByRole("link", { name: "Flappy Bat" }).click();
  await expect(author.title).toHaveText("Flappy Bat");
  await author.panel("Remix");
  const slider = page.getByRole("slider", { name: "Gravity" });
  const least = `${await slider.getAttribute("min")}`;
  await slider.fill(least);
  await expect(author.status).toContainText("Playing");
  await author.rename("Moon Bat");
  await author.panel("Share");
  await author.button("Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.length).toBeLessThanOrEqual(120);
  expect(dotcade("show", link)).toBe(
    FLAPPY.replace(/(?<=GRAVITY = knob\()\d+/, least).replace('"Flappy Bat"', '"Moon Bat"'),
  );

  /** The screen half a second after the first flap. */
  async function flapped(address: string) {
    const friend = await arrive(PHONE);
    await friend.open(address);
    await friend.press("Space", "Space");
    await friend.pass(500);
    return { title: await friend.title.innerText(), lcd: await friend.lcd() };
  }
  const [remix, original] = [await flapped(link), await flapped("#flappy-bat")];
  expect(remix.title).toBe("Moon Bat");
  expect(remix.lcd).not.toBe(original.lcd);
});

test("a new game is typed with two mistakes, mended, and put on an Uno", async ({ arrive }) => {
  const visitor = await arrive({ clock: "real" });
  const { page } = visitor;
  const advice = page.locator("#advice-words");
  const board = await plugIn(page, 'base = "elegoo-kit"', 115_200);
  await visitor.open("#snake");
  await visitor.panel("My games");
  await visitor.button("New game").click();
  await page.getByRole("dialog").getByRole("radio", { name: "16x2" }).check();
  await page.getByRole("button", { name: "Hello" }).click();
  await editor(visitor).press("Control+End");
  await page.keyboard.type("def on_press(key)\n    game.scor += 1\n");
  await page.keyboard.type('print("pressed", game.score)');

  await expect(advice).toHaveText("Line 7: Add : at the end of this def line.");
  await visitor.button("Add :").click();
  await expect(advice).toContainText("Line 8");
  await visitor.button("Write score").click();
  await visitor.press("Escape", "Space", "Space");
  await expect(page.locator("#live-printed")).toHaveText("pressed 1\npressed 2\n");
  expect(await textInEditor(visitor)).toContain('SCREEN = "16x2"');

  await visitor.panel("Board");
  await visitor.rig("elegoo-kit");
  await page.getByRole("button", { name: "Put it on my board" }).click();
  await expect(page.locator("#upload-status")).toContainText("Done", { timeout: 90_000 });
  expect(await board.plays(page.url())).toBe(true);
});

test("a script is mirrored from a running board, frame by frame", async ({ visitor }) => {
  const board = await switchOn(visitor, { games: "flappy-bat", rig: NOKIA });
  await visitor.open("#dodger");
  await visitor.panel("Connect");
  await visitor.button("Start the mirror").click();
  await board.until("#desk-news", "Start a game on the board");
  await board.tap("button");
  await board.tap("button");
  await board.until("#desk-news", "Score");

  // The line takes a moment, and the board draws between our looks at it.
  const [onBoard, onPage] = [new Set<string>(), new Set<string>()];
  for (let turn = 0; !/GAME OVER \d+\s/.test(board.said); turn++) {
    if (turn < 40 && turn % 10 === 0) await board.tap("button");
    await board.pass(50);
    onBoard.add(await board.lcd());
    onPage.add(await visitor.lcd());
  }
  expect([...onPage].filter((frame) => onBoard.has(frame)).length).toBeGreaterThan(4);
  const score = board.said.match(/GAME OVER (\d+)/)?.[1];
  await board.until("#runs", `score ${score}`);
  const replay = await visitor.page.locator("#runs a").getAttribute("href");
  expect(dotcade("replay", `${replay}`)).toMatch(new RegExp(`score:? ${score}\\b`, "i"));
});

test("a script is read back from a running board, and opens in the editor", async ({
  visitor,
}, info) => {
  const [path, text] = [info.outputPath("mine.py"), 'TITLE = "Mine"\n# Zoë\ntext(0, 8, "Hi")\n'];
  writeFileSync(path, text);
  const board = await switchOn(visitor, { games: dotcade("link", path).trim(), rig: NOKIA });
  await visitor.open("#starship");
  await visitor.panel("Connect");
  await visitor.button("Read my board").click();
  await board.until("#pull-tool .news", "what your board holds");
  const file = await visitor.download("Save Mine");
  expect([file.name, `${file.bytes}`]).toEqual(["mine.py", text]);
  await visitor.open(
    `${await visitor.page.locator("#pulled-games a").first().getAttribute("href")}`,
  );
  await expect(visitor.title).toHaveText("Mine");
  await visitor.panel("Remix");
  await expect(editor(visitor)).toContainText("# Zoë");
});
