// "Put it on my board", down to the real bootloaders.

import { writeFileSync } from "node:fs";
import { plugIn, type Usb } from "./support/board.ts";
import { dotcade, expect, test, type Visitor } from "./support/visitor.ts";

const UNO = 'base = "nokia-joystick"';
const REAL = { clock: "real" } as const;

async function put(visitor: Visitor, outcome: string | RegExp) {
  await visitor.page.getByRole("button", { name: "Put it on my board" }).click();
  await expect(visitor.page.locator("#upload-status")).toContainText(outcome, { timeout: 90_000 });
  expect(await visitor.page.evaluate(() => usb.isOpen)).toBe(false);
}

async function chooseNokia(visitor: Visitor) {
  await visitor.panel("Board");
  await visitor.rig("nokia-joystick");
}

const misbehave = (visitor: Visitor, how: Partial<Usb>) =>
  visitor.page.evaluate((how) => void Object.assign(usb, how), how);

test("a game and then its remix go through Optiboot, with one choice of port", async ({
  arrive,
}, info) => {
  const visitor = await arrive(REAL);
  const board = await plugIn(visitor.page, UNO, 115_200);
  await visitor.open("#space-race");
  await chooseNokia(visitor);
  await put(visitor, /Done: wrote all \d+ pages, and the board has checked all of it/);

  writeFileSync(info.outputPath("mine.toml"), 'base = "space-race"\ntitle = "My own"\nlives = 4');
  const remix = dotcade("link", info.outputPath("mine.toml"), "--site", visitor.host.url).trim();
  await visitor.open(remix);
  await expect(visitor.page.locator("#upload-status")).toHaveText(
    /^Space Race for [^.]*\. Done\. You have changed the game since, so upload again\.$/,
  );
  await put(visitor, /Done: wrote \d of \d+ pages/);
  expect(await visitor.page.evaluate(() => usb.requests)).toBe(1);
  expect(await board.plays(remix)).toBe(true);
});

test("a script goes through Optiboot, and plays", async ({ arrive }) => {
  const visitor = await arrive(REAL);
  const board = await plugIn(visitor.page, UNO, 115_200);
  const link = dotcade("link", "games/scripts/flappy-bat.py", "--site", visitor.host.url).trim();
  await visitor.open(link);
  await chooseNokia(visitor);
  await put(visitor, /Done: wrote all \d+ pages/);
  expect(await board.plays(link)).toBe(true);
});

test("a Mega is named, and once chosen takes both kinds of game on its own pins, and a remix", async ({
  arrive,
}) => {
  test.slow();
  const visitor = await arrive(REAL);
  const { page } = visitor;
  const board = await plugIn(page, 'base = "oled-joystick"\nboard = "mega"\nbutton = 53', 115_200);
  const link = (...games: string[]) => dotcade("link", ...games, "--site", visitor.host.url).trim();
  await visitor.open("#snake");
  await visitor.panel("Board");
  await visitor.rig("oled-joystick");
  await misbehave(visitor, { product: 0x42 });
  await put(visitor, /the Arduino Mega 2560.*nothing was written/);

  await visitor.open(link("snake", "flappy-bat"));
  await expect(page.locator("#board-problem")).toContainText("A Mega 2560 holds both");
  const pin = page.locator("#rig-form [name=button] [value=D53]");
  await expect(pin).toHaveAttribute("disabled");
  await page.getByRole("combobox", { name: "Board" }).selectOption("mega");
  await page.getByText("Change the wiring").click();
  await page.locator("#rig-form [name=button]").selectOption("D53");
  await expect(page.locator("#before-upload")).toContainText("drives D20 and D21");
  await expect(page.locator("#space")).toContainText("of 61184 bytes");
  await put(visitor, /Done: wrote all \d+ pages, and the board has checked all of it/);

  await visitor.open(link("flappy-bat", "dodger"));
  await put(visitor, /Done: wrote \d\d? of \d+ pages/);
  expect(await board.plays(link("flappy-bat", "dodger"))).toBe(true);
});

test("a cartridge's link goes through ATmegaBOOT, whose speed has to be found", async ({
  arrive,
}) => {
  const visitor = await arrive(REAL);
  const board = await plugIn(visitor.page, 'base = "i2c-joystick"\nboard = "nano-old"', 57_600);
  const link = dotcade("link", "starship-plus", "snake", "--site", visitor.host.url).trim();
  await visitor.open(link);
  await visitor.rig("i2c-joystick");
  await visitor.page.getByRole("combobox", { name: "Board" }).selectOption("nano");
  await put(visitor, "answered at 57600 baud");
  expect(await board.plays(link)).toBe(true);
});

test("each failure says what to do and lets go of the port, and the next upload works", async ({
  arrive,
}) => {
  const visitor = await arrive(REAL);
  const board = await plugIn(visitor.page, 'base = "atmega8-two-buttons"', 19_200);
  await visitor.open("#dodger-levels");
  await chooseNokia(visitor);
  await misbehave(visitor, { refusal: "NotFoundError" });
  await put(visitor, "No port was chosen. If no list came up, allow serial ports");
  await expect(visitor.page.locator("#upload-status")).not.toContainText("cable");
  await misbehave(visitor, { refusal: "SecurityError" });
  await put(visitor, "allow serial ports");
  await misbehave(visitor, { refusal: "", product: 0x8036 });
  await put(visitor, /Leonardo.*nothing was written/);
  await misbehave(visitor, { product: 0x43, isBusy: true });
  await put(visitor, "close the serial monitor");
  await misbehave(visitor, { isBusy: false, hasDtr: false });
  await put(visitor, "chip is an ATmega8");

  await visitor.rig("atmega8-two-buttons");
  await misbehave(visitor, { pagesLeft: 20 });
  await put(visitor, "Plug it in and upload again");
  const cancelled = put(visitor, "cancelled");
  await visitor.button("Cancel").click();
  await cancelled;
  await put(visitor, "every page reads back right");
  expect(await board.plays("dodger-levels")).toBe(true);
});

test("without Web Serial there are the HEX file and its avrdude command", async ({ visitor }) => {
  await visitor.page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serial"));
  await visitor.open("#snake");
  await visitor.panel("Board");
  await expect(visitor.page.getByRole("button", { name: "Put it on my board" })).toBeHidden();
  await expect(visitor.page.getByText("cannot reach a USB port")).toBeInViewport();
  await visitor.rig("nokia-joystick");
  await visitor.page.getByRole("combobox", { name: "Board" }).selectOption("pro-mini");
  const { name } = await visitor.download("Download firmware");
  await expect(visitor.page.locator("#avrdude")).toBeInViewport();
  await expect(visitor.page.locator("#avrdude")).toHaveText(
    `avrdude -c arduino -p m328p -b 57600 -P PORT -D -U flash:w:${name}:i`,
  );
});

test("the rig that was uploaded to stays, and the button and the result name it", async ({
  arrive,
}) => {
  const visitor = await arrive(REAL);
  const board = await plugIn(visitor.page, UNO, 115_200);
  await visitor.open("#space-race");
  await chooseNokia(visitor);
  await put(visitor, "Space Race for Arduino Uno with Nokia 5110 and stick. Done");
  await visitor.open("#dodger");
  await expect(visitor.page.locator("#upload")).toContainText(
    "Dodger for Arduino Uno with Nokia 5110",
  );
  await put(visitor, "Dodger for Arduino Uno with Nokia 5110 and stick. Done");
  expect(await board.plays("dodger")).toBe(true);
});

test("after an edit during an upload, its result is still there, and is not the new game's", async ({
  arrive,
}) => {
  const visitor = await arrive(REAL);
  const { page } = visitor;
  const [status, tab] = [page.locator("#upload-status"), page.locator("nav [data-show=board]")];
  await plugIn(page, UNO, 115_200);
  await visitor.open("#snake");
  await chooseNokia(visitor);
  for (const [title, pagesLeft, mark, result, tone] of [
    ["One", 150, "The upload failed", /^Snake for .* It did not work.* unplugged/, "bad"],
    ["Two", -1, "The upload is over", /^One for .* Done.* changed the game since/, "doubtful"],
  ] as const) {
    await visitor.panel("Board");
    await misbehave(visitor, { pagesLeft });
    await page.locator("#upload").click();
    await visitor.rename(title);
    await expect(tab).toHaveAttribute("title", mark, { timeout: 90_000 });
    await visitor.panel("Board");
    await expect(status).toHaveText(result);
    await expect(status).toHaveAttribute("data-tone", tone);
  }
});

test("an upload goes on in a background tab, whose timers ring only once a second", async ({
  arrive,
}) => {
  const visitor = await arrive(REAL);
  const board = await plugIn(visitor.page, UNO, 115_200);
  await visitor.open("#snake");
  await chooseNokia(visitor);
  await visitor.page.locator("#upload").click();
  await expect(visitor.page.locator("#upload-status")).toContainText("Writing", {
    timeout: 90_000,
  });
  // A browser under test never throttles by itself. This is how Chromium treats a hidden page.
  await visitor.page.evaluate(() => {
    const soon = setTimeout;
    const late = (run: () => void, ms = 0) =>
      soon(run, Math.ceil((performance.now() + ms) / 1000) * 1000 - performance.now());
    Object.assign(window, { setTimeout: late, requestAnimationFrame: () => 0 });
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(visitor.page.locator("#upload-status")).toContainText("Done", { timeout: 90_000 });
  expect(await board.plays("snake")).toBe(true);
});

test("an image is fetched when it is needed, and its loss is no fault of the board's", async ({
  arrive,
}) => {
  const visitor = await arrive(REAL);
  const images: string[] = [];
  await plugIn(visitor.page, UNO, 115_200);
  await visitor.page.route("**/*.bin", (route) => {
    images.push(route.request().url().replace(/.*\//, ""));
    return route.fulfill({ body: "<p>Please sign in to this network" });
  });
  await visitor.open("#snake");
  await chooseNokia(visitor);
  await expect(visitor.page.getByRole("list", { name: "Before you upload" })).toBeInViewport();
  await expect(visitor.page.locator("#before-upload")).toContainText(
    "The game drives D3, D4, D5, D6 and D7.",
  );
  expect(images).toEqual([]);
  await put(visitor, "The firmware could not be fetched");
  expect(images).toEqual(["atmega328p-nokia-snake.bin"]);
});

test("after one visit, an upload works offline", async ({ arrive, host }) => {
  const visitor = await arrive({ ...REAL, serviceWorkers: "allow" });
  const board = await plugIn(visitor.page, UNO, 115_200);
  await visitor.open("#snake");
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
  host.isDown = true;
  await visitor.page.reload();
  await chooseNokia(visitor);
  await put(visitor, "Done");
  expect(await board.plays("snake")).toBe(true);
});
