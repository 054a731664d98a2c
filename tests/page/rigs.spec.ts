// The Board panel's rig, build sheet and cartridge.

import { readFileSync, writeFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { dotcade, expect, PHONE, test, type Visitor } from "./support/visitor.ts";

const select = ({ page }: Visitor, name: string) =>
  page.getByRole("combobox", { name, exact: true });

async function openWiring(visitor: Visitor) {
  await visitor.panel("Board");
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
  await page.getByRole("radio", { name: "lcd-one-button" }).check();
  await expect(select(visitor, "Board")).toHaveValue("pro-mini-8mhz");
  await page.getByRole("radio", { name: "my-rig" }).check();
  await page.reload();
  await openWiring(visitor);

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

test("the rig follows the game and its display, until one is chosen", async ({ visitor }) => {
  const rigFor = async (game: string) => {
    await visitor.open(`#${game}`);
    await visitor.panel("Board");
    return visitor.page.locator("[name=rig]:checked").inputValue();
  };
  expect(await rigFor("canyon-run")).toBe("lcd-one-button");
  expect(await rigFor("starship")).toBe("i2c-joystick");
  expect(await rigFor("snake")).toBe("nokia-joystick");
  await visitor.page.getByRole("radio", { name: "nokia-bluetooth" }).check();
  expect(await rigFor("canyon-run")).toBe("nokia-bluetooth");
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
  await visitor.page.getByRole("radio", { name: "atmega8-two-buttons" }).check();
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
  await expect(page.getByRole("row", { name: "CLK" })).toContainText("D12 through 10 kΩ");
  await expect(page.getByRole("img", { name: "Wiring diagram" })).toContainText("D12");
  await expect(page.locator("#parts")).toContainText("1 × 2 kΩ resistor");
  await expect(page.getByRole("list", { name: "Warnings" })).toContainText("RX takes only 3.3 V");
  const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
  expect(
    String(await page.pdf({ format: "Letter", margin })).match(/\/Type \/Page\b/g),
  ).toHaveLength(1);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#diagram")).toBeVisible();
  await expect(page.locator("#stage")).toBeHidden();
});

test("a cartridge fills up, has the command's link, and is not replaced by a friend's", async ({
  visitor,
}) => {
  const { page } = visitor;
  const [titles, meter] = [page.locator("#cartridge a"), page.getByRole("meter")];
  await visitor.open("#slalom");
  await visitor.panel("Board");
  await visitor.choose("My cartridge");
  await expect(visitor.button("Download firmware")).toBeDisabled();
  await visitor.button("Add").click();
  const usedByOne = Number(await meter.getAttribute("value"));
  await select(visitor, "Game to add").selectOption("snake");
  for (let games = 1; games < 8; games++) await visitor.button("Add").click();
  await expect(visitor.button("Add")).toBeDisabled();
  expect(Number(await meter.getAttribute("value"))).toBeGreaterThan(usedByOne);
  for (let games = 8; games > 2; games--) await visitor.button("Remove Snake").last().click();
  await visitor.button("Move Snake up").click();
  const link = (...games: string[]) => dotcade("link", ...games, "--site", visitor.host.url).trim();
  await expect(page.getByLabel("The cartridge's link")).toHaveValue(link("snake", "slalom"));

  await page.goto("about:blank");
  await visitor.open(link("dodger", "starship", "bunny-hop"));
  await expect(visitor.title).toHaveText("Dodger");
  await titles.nth(1).click();
  await expect(visitor.title).toHaveText("Starship");
  await expect(titles).toHaveCount(3);
  await visitor.choose("My cartridge");
  await expect(titles).toHaveText(["Snake", "Slalom"]);
});

test("with everything unfolded, the panel fits a phone and axe finds nothing", async ({
  arrive,
}) => {
  const visitor = await arrive({ ...PHONE, clock: "real", colorScheme: "dark" });
  const { page } = visitor;
  await visitor.open();
  await visitor.panel("Board");
  await visitor.choose("My cartridge");
  await visitor.button("Add").click();
  for (const summary of await page.locator("#board details:not([open]) summary").elementHandles())
    await summary.click();
  expect(await page.locator("#board").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.target}`)).toEqual([]);
});
