// "Put it on my board", down to the real bootloaders.

import { writeFileSync } from "node:fs";
import { plugIn, type Usb } from "./support/board.ts";
import { dotcade, expect, test, type Visitor } from "./support/visitor.ts";

const UNO = 'base = "nokia-joystick"';
const REAL = { clock: "real" } as const;

async function put(visitor: Visitor, outcome: string) {
  await visitor.button("Put it on my board").click();
  await expect(visitor.page.locator("#upload-status")).toContainText(outcome, { timeout: 90_000 });
  expect(await visitor.page.evaluate(() => usb.isOpen)).toBe(false);
}

const misbehave = (visitor: Visitor, how: Partial<Usb>) =>
  visitor.page.evaluate((how) => void Object.assign(usb, how), how);

test("a game and then its remix go through Optiboot, with one choice of port", async ({
  arrive,
}, info) => {
  const visitor = await arrive(REAL);
  const board = await plugIn(visitor.page, UNO, 115_200);
  await visitor.open("#space-race");
  await visitor.panel("Board");
  await put(visitor, "verified all");

  writeFileSync(info.outputPath("mine.toml"), 'base = "space-race"\ntitle = "My own"\nlives = 4');
  const remix = dotcade("link", info.outputPath("mine.toml"), "--site", visitor.host.url).trim();
  await visitor.open(remix);
  await expect(visitor.page.locator("#upload-status")).toBeEmpty();
  await put(visitor, "the rest were there");
  expect(await visitor.page.evaluate(() => usb.requests)).toBe(1);
  expect(await board.plays(remix)).toBe(true);
});

test("a cartridge's link goes through ATmegaBOOT, whose speed has to be found", async ({
  arrive,
}) => {
  const visitor = await arrive(REAL);
  const board = await plugIn(visitor.page, 'base = "i2c-joystick"\nboard = "nano-old"', 57_600);
  const link = dotcade("link", "starship-plus", "snake", "--site", visitor.host.url).trim();
  await visitor.open(link);
  await visitor.page.getByRole("radio", { name: "i2c-joystick" }).check();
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
  await visitor.panel("Board");
  await misbehave(visitor, { refusal: "NotFoundError" });
  await put(visitor, "USB cable that carries data");
  await misbehave(visitor, { refusal: "SecurityError" });
  await put(visitor, "allow serial ports");
  await misbehave(visitor, { refusal: "", isBusy: true });
  await put(visitor, "close the serial monitor");
  await misbehave(visitor, { isBusy: false, hasDtr: false });
  await put(visitor, "chip is an ATmega8");

  await visitor.page.getByRole("radio", { name: "atmega8-two-buttons" }).check();
  await misbehave(visitor, { pagesLeft: 20 });
  await put(visitor, "Plug it in and upload again");
  const cancelled = put(visitor, "cancelled");
  await visitor.button("Cancel").click();
  await cancelled;
  await put(visitor, "verified all");
  expect(await board.plays("dodger-levels")).toBe(true);
});

test("without Web Serial there are the HEX file and its avrdude command", async ({ visitor }) => {
  await visitor.page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serial"));
  await visitor.open("#snake");
  await visitor.panel("Board");
  await expect(visitor.button("Put it on my board")).toBeHidden();
  await expect(visitor.page.getByText("cannot reach a USB port")).toBeInViewport();
  await visitor.page.getByRole("combobox", { name: "Board" }).selectOption("pro-mini");
  const { name } = await visitor.download("Download firmware");
  await expect(visitor.page.locator("#avrdude")).toBeInViewport();
  await expect(visitor.page.locator("#avrdude")).toHaveText(
    `avrdude -c arduino -p m328p -b 57600 -P PORT -D -U flash:w:${name}:i`,
  );
});
