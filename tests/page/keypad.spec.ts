// The phone keypad, with a board and without.

import { MODULES } from "./support/bluetooth.ts";
import { scan } from "./support/qr.ts";
import { auditStill, type RunningBoard, switchOn } from "./support/running-board.ts";
import { expect, PHONE, test, type Visitor } from "./support/visitor.ts";

const SNAKE = { games: "snake", rig: 'base = "nokia-bluetooth"' };
const LAPTOP = { viewport: { width: 1440, height: 900 } };

/** A cell's corner and centre, then the ends of a head's arms: up, left, right and down. */
const PROBES = [0, 85, 1, 84, 87, 253];
const [HEAD, FRUIT] = ["011111", "001100"];

declare global {
  var felt: { vibrations: number; notes: number };
}

async function openKeypad(visitor: Visitor) {
  await visitor.page.addInitScript(() => {
    window.felt = { vibrations: 0, notes: 0 };
    const [{ vibrate }, { setValueAtTime }] = [Navigator.prototype, AudioParam.prototype];
    Navigator.prototype.vibrate = function (pattern) {
      felt.vibrations++;
      return vibrate.call(this, pattern as number[]);
    };
    AudioParam.prototype.setValueAtTime = function (value, at) {
      felt.notes += Number(value > 20);
      return setValueAtTime.call(this, value, at);
    };
  });
  await visitor.open("?keypad#snake");
  await expect(visitor.page.locator("#phone-lcd")).toBeVisible();
}

/** What the board has received, without the bytes that only keep keys down. */
const typed = (board: RunningBoard) => board.received.replace(/[\x80-\x9f]/g, "");

async function find(board: RunningBoard, look: string) {
  const pixels = await board.pixels();
  for (let y = 0; y < 15; y++) {
    for (let x = 0; x < 27; x++) {
      const corner = (3 * y + 1) * 84 + 3 * x + 1;
      if (PROBES.map((by) => pixels[corner + by]).join("") === look) return { x, y };
    }
  }
  throw new Error(`no cell looks like ${look}`);
}

/** Goes for the fruit by the board's own display, and never turns back on itself. */
async function eat(visitor: Visitor, board: RunningBoard) {
  const fruit = await find(board, FRUIT);
  const ways = [
    { key: "6, right", x: 1, y: 0 },
    { key: "8, down", x: 0, y: 1 },
    { key: "4, left", x: -1, y: 0 },
    { key: "2, up", x: 0, y: -1 },
  ] as const;
  let heading: (typeof ways)[number] = ways[0];
  for (let head = await find(board, HEAD); head.x !== fruit.x || head.y !== fruit.y; ) {
    const { x, y } = head;
    const distance = (way: typeof heading) => Math.hypot(x + way.x - fruit.x, y + way.y - fruit.y);
    const back: { x: number; y: number } = { x: -heading.x, y: -heading.y };
    heading = ways
      .filter((way) => way.x !== back.x || way.y !== back.y)
      .reduce((best, way) => (distance(way) < distance(best) ? way : best));
    await visitor.button(heading.key).tap();
    while (head.x === x && head.y === y) {
      await board.pass(100);
      head = await find(board, HEAD);
    }
    expect(head).toEqual({ x: x + heading.x, y: y + heading.y });
  }
}

test("it steers a board's snake to a fruit and a wall, and shows and plays the news", async ({
  arrive,
}) => {
  const visitor = await arrive(PHONE);
  const board = await switchOn(visitor, { ...SNAKE, via: "an HC-05" });
  const notes = () => visitor.page.evaluate(() => felt.notes);
  await openKeypad(visitor);
  await visitor.button("USB, HC-05/06").tap();
  await board.until("#desk-news", "Connected");
  await board.pass(3000);
  await visitor.button("5, button").tap();
  await board.pass(200);
  await eat(visitor, board);
  await board.until("#phone-lcd", "SCORE 1");
  const presses = typed(board).length - 1;
  expect(await visitor.page.evaluate(() => felt.vibrations)).toBe(presses);
  expect(await notes()).toBe(presses + 3);
  await auditStill(visitor, "keypad-phone-connected");

  await board.until("#phone-lcd", "GAME OVER");
  expect(await notes()).toBeGreaterThanOrEqual(presses + 3 + 5);
  await expect(visitor.status).toHaveText("Push any control to play.");
  await visitor.button("Disconnect").tap();
  await board.pass(300);
  expect(await visitor.page.evaluate(() => usb.isOpen)).toBe(false);
  await expect(visitor.page.locator("#lcd")).toBeVisible();
});

test("over USB no key goes before the greeting, even after the cable is put back", async ({
  arrive,
}) => {
  const visitor = await arrive(LAPTOP);
  const board = await switchOn(visitor, SNAKE);
  await openKeypad(visitor);
  await auditStill(visitor, "keypad-laptop");
  await visitor.button("USB, HC-05/06").click();
  await visitor.press("ArrowRight");
  await board.until("#desk-news", "Connected");
  await auditStill(visitor, "keypad-laptop-connected");

  await visitor.page.evaluate(() => usb.unplug());
  await board.until("#desk-news", "Reconnecting");
  await board.pass(1500);
  await visitor.page.evaluate(() => usb.replug());
  await board.pass(700);
  await visitor.press("ArrowRight");
  await board.until("#desk-news", "Connected");
  await board.pass(100);
  expect(board.received).toBe("");

  await visitor.press("Space", "ArrowUp");
  await board.until("#phone-lcd", "GAME OVER");
  expect(typed(board)).toBe("52");
  expect(await visitor.page.evaluate(() => usb.requests)).toBe(1);
});

test("a key that stays down is said to, again and again, until the window is left", async ({
  visitor,
}) => {
  const board = await switchOn(visitor, SNAKE);
  await openKeypad(visitor);
  await visitor.button("USB, HC-05/06").click();
  await board.until("#desk-news", "Connected");
  await visitor.page.keyboard.down("ArrowRight");
  await board.pass(1100);
  await visitor.page.evaluate(() => dispatchEvent(new Event("blur")));
  await board.pass(1000);
  expect(board.received).toMatch(/^\x886\x88{3,5}\x80$/);
});

test("when an HC-05 goes, it does not move to another Bluetooth port", async ({ visitor }) => {
  const board = await switchOn(visitor, { ...SNAKE, via: "an HC-05" });
  await openKeypad(visitor);
  await visitor.button("USB, HC-05/06").click();
  await board.until("#desk-news", "Connected");
  await visitor.page.evaluate(() => usb.unplug());
  await board.until("#desk-news", "Reconnecting");
  await visitor.page.evaluate(() => usb.replug());
  await board.pass(6000);
  await expect(visitor.page.locator("#desk-news")).toContainText("Reconnecting");
  expect(await visitor.page.evaluate(() => usb.isOpen)).toBe(false);
});

for (const via of Object.keys(MODULES) as (keyof typeof MODULES)[]) {
  test(`through ${via} it asks for the greeting, and finds the board again`, async ({ arrive }) => {
    const visitor = await arrive(PHONE);
    const board = await switchOn(visitor, { ...SNAKE, via });
    await openKeypad(visitor);
    await visitor.button("Bluetooth LE").tap();
    await board.pass(1900);
    expect(board.received).toBe("");
    await board.until("#desk-news", "Connected");

    await visitor.page.evaluate(() => radio.setInRange(false));
    await board.until("#desk-news", "Reconnecting");
    await board.pass(1500);
    await visitor.page.evaluate(() => radio.setInRange(true));
    await board.until("#desk-news", "Connected");
    await visitor.button("5, button").tap();
    await visitor.button("8, down").tap();
    await board.until("#phone-lcd", "GAME OVER");
    expect(typed(board)).toBe("??58");

    await visitor.panel("Games");
    await board.pass(300);
    expect(await visitor.page.evaluate(() => radio.gatt.connected)).toBe(false);
  });
}

test("a browser that can reach no board says so, and the keypad steers the one on screen", async ({
  arrive,
}) => {
  const visitor = await arrive({ ...PHONE, colorScheme: "dark" });
  const { page } = visitor;
  await page.addInitScript(() => {
    for (const api of ["serial", "bluetooth"]) Reflect.deleteProperty(Navigator.prototype, api);
  });
  await openKeypad(visitor);
  await expect(page.locator("#stage .lack")).toContainText("neither Web Serial nor Web Bluetooth");
  await expect(page.getByRole("img", { name: "READY Snake" })).toBeVisible();
  for (const part of ["#module", "#keypad"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.999 });
  await auditStill(visitor, "keypad-phone-alone");

  const arrow = page.evaluate(
    () =>
      new Promise((done) =>
        addEventListener("animationend", ({ target }) =>
          done((target as HTMLElement).style.rotate),
        ),
      ),
  );
  await visitor.button("5, button").tap();
  await visitor.button("8, down").tap();
  expect(await arrow).toBe("180deg");
  await expect(page.locator("#arrows i")).toHaveCount(0);
  await visitor.pass(4000);
  await expect(page.getByRole("img", { name: "GAME OVER" })).toBeVisible();

  await visitor.button("Close the keypad").tap();
  await expect(visitor.button("Read my board")).toBeDisabled();
  await expect(page.locator("#stage")).toHaveAttribute("data-controls", "stick");
  await page.getByText("QR code for your phone").tap();
  await expect(page.locator("#keypad-qr svg")).toBeVisible();
  expect(await scan(page.locator("#keypad-qr svg"))).toBe(`${visitor.host.url}?keypad#snake`);
  await expect(page.locator("#keypad-address")).toHaveText(`${visitor.host.url}?keypad#snake`);
  await auditStill(visitor, "connect-phone-alone");
  await visitor.button("Open the keypad").tap();
  await expect(page.getByRole("img", { name: "READY Snake" })).toBeVisible();
});
