// The Board panel's rig and build sheet.

import { readFileSync, writeFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { dotcade, expect, PHONE, test, type Visitor } from "./support/visitor.ts";

const select = ({ page }: Visitor, name: string) =>
  page.getByRole("combobox", { name, exact: true });

async function openWiring(visitor: Visitor, rig = "nokia-joystick") {
  await visitor.panel("Board");
  if (rig) await visitor.rig(rig);
  await visitor.page.getByText("Change the wiring").click();
}

test("a changed rig is remembered, outlives other choices, and is a file for the command", async ({
  visitor,
}, info) => {
  const { page } = visitor;
  await visitor.open("#snake");
  await openWiring(visitor);
  await select(visitor, "Board").selectOption("pro-mini-8mhz");
  await select(visitor, "CLK").selectOption("D13");
  await select(visitor, "Buzzer").selectOption("D9");
  await visitor.button("Swap X and Y").click();
  await page.getByRole("switch", { name: "Tilt sensor" }).check();
  await page.getByRole("switch", { name: "Invert up and down" }).check();
  await page.locator("#rig-form").getByRole("slider", { name: "Contrast" }).fill("75");
  await visitor.rig("lcd-one-button");
  await expect(select(visitor, "Board")).toHaveValue("pro-mini-8mhz");
  await page.getByRole("radio", { name: "My rig" }).check();
  await page.reload();
  await openWiring(visitor, "");

  const { bytes } = await visitor.download("Save rig file");
  for (const line of [
    'clk = "D13"',
    'buzzer = "D9"',
    'stick_x = "A0"',
    "tilt = true",
    "invert_y = true",
    "contrast = 75",
    'board = "pro-mini-8mhz"',
  ])
    expect(String(bytes)).toContain(line);
  const [rig, hex] = [info.outputPath("rig.toml"), info.outputPath("snake.hex")];
  writeFileSync(rig, bytes);
  dotcade("hex", "snake", "--rig", rig, "-o", hex);
  expect((await visitor.download("Download firmware")).bytes.equals(readFileSync(hex))).toBe(true);
});

test("a first visit is asked for its rig, and a teacher's link sets up a pupil's", async ({
  visitor,
  arrive,
}) => {
  await visitor.open("#snake");
  await visitor.panel("Board");
  await expect(visitor.page.locator("[name=rig]:checked")).toHaveCount(0);
  await expect(visitor.button("Download firmware")).toBeDisabled();
  await visitor.page.getByText("Mine is not here").click();
  await expect(visitor.page.getByText(/not supported: the Uno R4.*ESP32.*TFT/)).toBeVisible();
  await openWiring(visitor, "elegoo-kit");
  await select(visitor, "Buzzer").selectOption("D3");
  const link = await visitor.field("The rig's link").inputValue();
  const firmware = (await visitor.download("Download firmware")).bytes;

  const pupil = await arrive(PHONE);
  await pupil.page.goto(link);
  await expect(pupil.title).toHaveText("Snake");
  await expect(pupil.page.getByRole("list", { name: "Its pins" })).toContainText("Buzzer: D3");
  await expect(pupil.button("Download firmware")).toBeDisabled();
  await pupil.button("Yes, use this rig").tap();
  expect((await pupil.download("Download firmware")).bytes.equals(firmware)).toBe(true);
  expect(await pupil.address()).not.toContain("rig=");

  await pupil.page.getByText("Build it step by step").tap();
  for (const button of ["Start", "Next", "Next", "Next"]) await pupil.button(button).tap();
  await expect(pupil.page.locator("#step")).toContainText(/^Step 4 of .*from 3a to 18a/);
  await expect(pupil.page.locator("#breadboard")).toContainText("18a");
});

test("impossible wiring, and a game too large for the chip, are refused with the reason", async ({
  visitor,
}) => {
  const problem = visitor.page.locator("#board").getByRole("alert");
  await visitor.open("#snake");
  await openWiring(visitor);
  await select(visitor, "DIN").selectOption("D7");
  await expect(problem).toHaveText("DIN cannot be on D7: the display's CLK is there already.");
  await visitor.choose("16x2");
  await expect(select(visitor, "DIN")).toHaveAttribute("aria-invalid", "true");
  await visitor.choose("Nokia");
  await expect(visitor.button("Download firmware")).toBeDisabled();
  await visitor.rig("atmega8-two-buttons");
  await expect(problem).toContainText("An ATmega8 has no room");
  await visitor.open("#dodger");
  await expect(visitor.button("Download firmware")).toBeEnabled();
});

test("a rig file opens, and a bad one changes nothing", async ({ visitor }) => {
  const open = (text: string) =>
    visitor.page
      .getByLabel("Open rig file")
      .setInputFiles({ name: "<b>.toml", mimeType: "text/plain", buffer: Buffer.from(text) });
  await visitor.open();
  await openWiring(visitor);
  await visitor.page.getByText("Mine is not here").click();
  await open('base = "i2c-joystick"\nbackpack = "mjkdz"');
  await expect(visitor.page.getByRole("combobox", { name: "Backpack" })).toHaveValue("mjkdz");
  await open('base = "nokia-joystick"\nclk = "D0"');
  await expect(visitor.page.locator("#rig-note")).toContainText("<b>.toml does not open. Line 2");
  await expect(select(visitor, "Display")).toHaveValue("16x2-i2c");
});

test("the build sheet follows the rig, and prints alone on one page", async ({ visitor }) => {
  const { page } = visitor;
  await visitor.open();
  await openWiring(visitor);
  await page.getByText("Parts and wiring diagram").click();
  await select(visitor, "CLK").selectOption("D12");
  await page.getByRole("switch", { name: "Bluetooth module" }).check();
  await select(visitor, "Buzzer").selectOption("D9");
  await select(visitor, "Board").selectOption("pro-mini");
  await expect(page.getByRole("row", { name: "CLK" })).toContainText("D12 through 1 kΩ");
  await expect(page.getByRole("img", { name: "Wiring diagram" })).toContainText("D12");
  await expect(page.locator("#parts")).toContainText("6 × 1 kΩ resistor");
  await expect(page.getByRole("list", { name: "Warnings" })).toContainText("RX takes only 3.3 V");
  const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
  expect(
    String(await page.pdf({ format: "Letter", margin })).match(/\/Type \/Page\b/g),
  ).toHaveLength(1);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#diagram")).toBeVisible();
  await expect(page.locator("#stage")).toBeHidden();
});

test("with everything unfolded, the panel fits a phone and axe finds nothing", async ({
  arrive,
}) => {
  const visitor = await arrive({ ...PHONE, clock: "real", colorScheme: "dark" });
  const { page } = visitor;
  await visitor.open();
  await visitor.panel("Board");
  await visitor.rig("oled-buttons");
  await visitor.choose("My cartridge");
  await visitor.button("Add").click();
  for (const summary of await page.locator("#board details:not([open]) summary").elementHandles())
    await summary.click();
  expect(await page.locator("#board").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.target}`)).toEqual([]);
});

test("another card and another board leave my rig alone", async ({ visitor }) => {
  await visitor.open("#dodger");
  await openWiring(visitor);
  await select(visitor, "Buzzer").selectOption("D9");
  await visitor.rig("atmega8-two-buttons");
  await select(visitor, "Board").selectOption("uno");
  await select(visitor, "Buzzer").selectOption("D10");
  await visitor.page.getByRole("radio", { name: /^My rig Arduino/ }).check();
  await expect(select(visitor, "Buzzer")).toHaveValue("D9");
  await expect(visitor.page.getByRole("radio", { name: "My rig 2" })).not.toBeChecked();
});

test("a rig's card is in words, and choosing it puts its hardware on the desk", async ({
  arrive,
}) => {
  const visitor = await arrive(PHONE);
  const { page } = visitor;
  await visitor.open();
  await visitor.panel("Board");
  await expect(page.locator("#rigs")).not.toContainText(/-(joystick|button|bluetooth)/);
  await page.getByRole("radio", { name: "16x2 LCD and one button" }).check();
  await expect(page.getByRole("radio", { name: "16x2", exact: true })).toBeChecked();
  await visitor.open("#snake");
  await visitor.panel("Board");
  await visitor.button("Try the game on this rig").tap();
  await expect(page.locator("#how-to-play")).toContainText("The button turns right.");
  await expect(page.locator("#stick")).toBeHidden();
  await visitor.button("Button").tap();
  await expect(visitor.status).toContainText("Playing");
  expect(await visitor.lcd()).toHaveLength((80 * 16) / 4);
});

test("a stored rig that is now refused as unsafe opens with the reason, and can be mended", async ({
  visitor,
}) => {
  const { page } = visitor;
  await page.addInitScript(() => {
    const rig = 'base = "lcd-one-button"\nbutton = "D13"';
    Object.assign(localStorage, { "dotcade.1.rig": rig, "dotcade.1.own-rig": rig });
  });
  await visitor.open();
  await visitor.panel("Board");
  await expect(page.getByRole("radio", { name: "My rig" })).toBeChecked();
  await expect(page.locator("#board-problem")).toHaveText(
    /^Button cannot be on D13: .*short circuit/,
  );
  await expect(visitor.button("Download firmware")).toBeDisabled();
  await expect(select(visitor, "Button")).toHaveValue("D13");
  await select(visitor, "Button").selectOption("D12");
  await expect(visitor.button("Download firmware")).toBeEnabled();
  await expect(select(visitor, "Button").locator("[value=D13]")).toBeDisabled();
});
