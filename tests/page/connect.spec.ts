// Mirror, Read my board and Check my wiring, on the shipped firmware.

import { writeFileSync } from "node:fs";
import { auditStill, type RunningBoard, switchOn } from "./support/running-board.ts";
import { dotcade, expect, PHONE, test, type Visitor } from "./support/visitor.ts";

const LAPTOP = { viewport: { width: 1440, height: 900 } };
const NOKIA = 'base = "nokia-joystick"\nbutton = "D2"';

async function use(visitor: Visitor, tool: string) {
  await visitor.open("#dodger");
  await visitor.panel("Connect");
  await visitor.button(tool).click();
}

const isPortOpen = (visitor: Visitor) => visitor.page.evaluate(() => usb.isOpen);

/** The score in the board's own latest word on it. */
const finalScore = (board: RunningBoard) => [...board.said.matchAll(/GAME OVER (\d+)/g)].pop()?.[1];

for (const [games, rig, screen] of [
  ["snake", NOKIA, LAPTOP],
  ["dodger", 'base = "i2c-joystick"', PHONE],
] as const) {
  test(`the mirror shows a run of ${games} as the board does, and gives its replay`, async ({
    arrive,
  }) => {
    const visitor = await arrive(screen);
    const board = await switchOn(visitor, { games, rig });
    await use(visitor, "Start the mirror");
    await board.until("#desk-news", "Start a game on the board");
    await board.tap("button");
    await board.tap("up");
    await board.until("#desk-news", "Score");

    // The line takes a moment, so the page may show what the board did a little earlier.
    const [onBoard, onPage] = [[await board.lcd()], new Set<string>()];
    await auditStill(visitor, `mirror-${games}`);
    while (!finalScore(board)) {
      const frame = await visitor.lcd();
      if (onBoard.length > 6) {
        expect(onBoard.slice(-7)).toContain(frame);
        onPage.add(frame);
      }
      await board.pass(50);
      onBoard.push(await board.lcd());
    }
    expect(onPage.size).toBeGreaterThan(4);

    await board.until("#runs", `score ${finalScore(board)}`);
    await board.pass(1000);
    const replay = await visitor.page.locator("#runs a").getAttribute("href");
    expect(dotcade("replay", `${replay}`)).toMatch(
      new RegExp(`score:? ${finalScore(board)}\\b`, "i"),
    );
    await auditStill(visitor, `mirror-${games}-ended`);

    await visitor.button("Stop").click();
    await board.pass(500);
    expect(await isPortOpen(visitor)).toBe(false);
    await visitor.press("Space");
    await expect(visitor.status).toContainText("Playing");
  });
}

test("when bytes are lost the mirror says so and goes blank", async ({ visitor }) => {
  const board = await switchOn(visitor, { games: "snake", rig: NOKIA });
  await use(visitor, "Start the mirror");
  await board.until("#desk-news", "Start a game on the board");
  await visitor.press("Space", "ArrowRight");
  await board.until("#desk-news", "Score 0");
  board.isMuffled = true;
  await board.pass(600);
  board.isMuffled = false;
  await board.until("#desk-news", "bytes were lost");
  expect(await visitor.lcd()).toMatch(/^0+$/);

  await visitor.panel("Board");
  await board.pass(300);
  expect(await isPortOpen(visitor)).toBe(false);
  expect(await visitor.lcd()).not.toMatch(/^0+$/);
});

test("a board gives back its games, records and rig, and the game on show stays", async ({
  arrive,
}, info) => {
  const visitor = await arrive(PHONE);
  const { page } = visitor;
  const mine = info.outputPath("mine.toml");
  writeFileSync(mine, 'base = "dodger"\ntitle = "<b>Mine</b>"');
  const games = dotcade("link", mine, "snake").trim();
  const rig = `${NOKIA}\nbuzzer = "D9"`;
  const board = await switchOn(visitor, { games, rig, via: "an HM-10" });
  await visitor.open("#starship");
  await board.tap("button");
  await board.tap("up");
  while (!finalScore(board)) await board.pass(500);
  await board.pass(3000);

  await visitor.panel("Connect");
  await visitor.choose("Bluetooth LE");
  await visitor.button("Read my board").click();
  await board.until("#pull-tool .news", "what your board holds");
  await board.pass(200);
  const rows = page.locator("#pulled-games li");
  await expect(rows.locator("a")).toHaveText(["<b>Mine</b>", "Snake", "The whole cartridge"]);
  await expect(rows.first()).toContainText(new RegExp(`Record on \\w+: ${finalScore(board)}`));
  await auditStill(visitor, "pull");

  const file = await visitor.download("Save <b>Mine</b>");
  expect([file.name, `${file.bytes}`]).toEqual(["b-mine-b.toml", dotcade("show", mine)]);
  expect(`${(await visitor.download("Save the rig")).bytes}`).toContain('buzzer = "D9"');
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    rows.first().getByRole("link").click(),
  ]);
  await expect(tab.locator("#title")).toHaveText("<b>Mine</b>");
  await expect(visitor.title).toHaveText("Starship");

  await visitor.button("Use in the Board panel").click();
  await expect(page.locator("#cartridge a")).toHaveText(["<b>Mine</b>", "Snake"]);
  await page.locator("#cartridge a").last().click();
  await visitor.rename("Eel");
  await visitor.panel("Board");
  await expect(page.locator("#cartridge a")).toHaveText(["<b>Mine</b>", "Eel"]);
});

for (const [name, screen] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`the check finds swapped axes on a ${name}, and offers the rig that suits`, async ({
    arrive,
  }) => {
    const visitor = await arrive(screen);
    const { page } = visitor;
    const desk = `${NOKIA}\nstick_x = "A0"\nstick_y = "A1"`;
    const board = await switchOn(visitor, { games: "snake", rig: NOKIA, desk });
    await use(visitor, "Check my wiring");
    await board.until("#question", "Test picture");
    await visitor.button("Yes").click();
    await board.until("#question", "Let go");
    await visitor.button("Done").click();
    for (const [cue, key, reading] of [
      ["to the left", "left", "Stick Y on A0: 0"],
      ["stick up", "up", "Stick X on A1: 0"],
      ["switch", "button", "pressed"],
    ] as const) {
      await board.until("#question", cue);
      await board.hold(key);
      await board.until("#question", "Now let go");
      await expect(page.locator("#readings")).toContainText(reading);
      if (key === "left") await auditStill(visitor, `doctor-${name}`);
      await board.hold("none");
    }
    await board.until("#findings", "Stick X is on A0, where the rig has Stick Y");
    await board.pass(300);
    expect(await isPortOpen(visitor)).toBe(false);
    await auditStill(visitor, `findings-${name}`);

    expect(`${(await visitor.download("Save it as a file")).bytes}`).toContain('stick_x = "A0"');
    await visitor.button("Use the corrected rig").click();
    await expect(page.locator("#rig-form [name=stick_x] :checked")).toHaveText("A0");
    await expect(page.locator("#cartridge a")).toHaveText(["Snake"]);
    await expect(visitor.page.getByRole("button", { name: "Put it on my board" })).toBeEnabled();
  });
}

test("stopping the check takes a wireless board off its test picture", async ({ visitor }) => {
  const board = await switchOn(visitor, { games: "snake", rig: NOKIA, via: "an HC-05" });
  const title = await board.lcd();
  await use(visitor, "Check my wiring");
  await board.until("#question", "Test picture");
  await board.pass(300);
  expect(await board.lcd()).not.toBe(title);
  await visitor.button("Stop").click();
  await board.pass(300);
  expect(await board.lcd()).toBe(title);
  await expect(visitor.page.locator("#exam")).toBeHidden();
});

test("each failure says what to do, and lets go of the port", async ({ visitor }) => {
  const board = await switchOn(visitor, { games: "dodger", rig: 'base = "atmega8-two-buttons"' });
  await visitor.open();
  await visitor.panel("Connect");
  for (const [how, advice] of [
    [{ refusal: "NotFoundError" }, "No port was chosen"],
    [{ refusal: "", isBusy: true }, "close the serial monitor"],
    [{ isBusy: false }, "an ATmega8 cannot talk"],
  ] as const) {
    await visitor.page.evaluate((how) => void Object.assign(usb, how), how);
    await visitor.button("Read my board").click();
    await board.until("#pull-tool .news", advice);
    expect(await isPortOpen(visitor)).toBe(false);
  }
});

for (const via of ["USB", "an HC-05", "an HM-10"] as const) {
  test(`through ${via}, the tools keep to a board until asked for another`, async ({ visitor }) => {
    const board = await switchOn(visitor, { games: "snake", rig: NOKIA, via });
    const choices = () => visitor.page.evaluate(() => usb.requests + radio.requests);
    const check = async () => {
      await visitor.button("Check my wiring").click();
      await board.until("#doctor-tool .news", "Reading");
      await visitor.button("Stop").click();
      await board.pass(500);
    };
    await visitor.open();
    await visitor.panel("Connect");
    if (via === "an HM-10") await visitor.choose("Bluetooth LE");
    await expect(visitor.button("Use another")).toBeHidden();
    await check();
    await check();
    expect(await choices()).toBe(1);
    await auditStill(visitor, `same-board-${via}`);

    await visitor.panel("Board");
    await expect(visitor.button("Choose another port")).toBeVisible({ visible: via === "USB" });
    await visitor.panel("Connect");
    await visitor.button("Use another").click();
    await check();
    expect(await choices()).toBe(2);

    await visitor.button("Read my board").click();
    await board.until("#pulled-games", "Snake");
    await board.pass(500);
    board.isMuffled = true;
    await visitor.button("Read my board").click();
    await expect(visitor.page.locator("#pulled")).toBeHidden();
    await board.until("#pull-tool .news[data-tone=bad]", "board");
    await expect(visitor.button("Use another")).toBeHidden();
  });
}

test("a port that takes no bytes, or a module out of range, is given up", async ({ visitor }) => {
  const board = await switchOn(visitor, { games: "snake", rig: NOKIA, via: "an HC-05" });
  await visitor.open();
  await visitor.page.evaluate(() => {
    usb.isStalled = true;
    radio.setInRange(false);
  });
  await visitor.panel("Connect");
  await visitor.button("Read my board").click();
  await board.until("#pull-tool .news", "connection was lost");
  expect(await isPortOpen(visitor)).toBe(false);

  await visitor.choose("Bluetooth LE");
  await visitor.button("Read my board").click();
  await board.until("#pull-tool .news", "Move nearer");
  await visitor.page.evaluate(() => radio.setInRange(true));
  expect(await visitor.page.evaluate(() => radio.gatt.connected)).toBe(false);
});
