// Several games for one board.

import { readFileSync } from "node:fs";
import { dotcade, expect, test, type Visitor } from "./support/visitor.ts";

const select = ({ page }: Visitor, name: string) =>
  page.getByRole("combobox", { name, exact: true });
const listed = ({ page }: Visitor) => page.locator("#cartridge a");

async function fill(visitor: Visitor, ...games: string[]) {
  await visitor.panel("Board");
  await visitor.choose("My cartridge");
  for (const game of games) {
    await select(visitor, "Game to add").selectOption(game);
    await visitor.button("Add").click();
  }
}

/** Holds the panel's firmware to the command's, for these games. */
async function expectFirmware(visitor: Visitor, ...games: string[]) {
  const hex = test.info().outputPath("games.hex");
  await visitor.panel("Board");
  await visitor.rig("nokia-joystick");
  dotcade("hex", ...games, "--rig", "nokia-joystick", "-o", hex);
  expect((await visitor.download("Download firmware")).bytes.equals(readFileSync(hex))).toBe(true);
}

test("a cartridge fills up, has the command's link, and is not replaced by a friend's", async ({
  visitor,
}) => {
  const { page } = visitor;
  const [titles, meter] = [page.locator("#cartridge a"), page.getByRole("meter")];
  await visitor.open("#slalom");
  await visitor.panel("Board");
  await visitor.rig("nokia-joystick");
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

test("a link's eight games are all in sight, and a remix of one is what goes on the board", async ({
  arrive,
  host,
}) => {
  const visitor = await arrive({ viewport: { width: 1366, height: 768 } });
  const games = [
    "snake",
    "dodger",
    "slalom",
    "starship",
    "rainy-day",
    "deep-dive",
    "bunny-hop",
    "rush-hour",
  ];
  await visitor.open(dotcade("link", ...games, "--site", host.url));
  await expect(listed(visitor)).toHaveCount(8);
  for (const game of await listed(visitor).all())
    await expect(game.locator("svg")).toBeInViewport();
  await visitor.remix("Rules");
  await visitor.field("Lives").fill("4");
  await expectFirmware(visitor, await visitor.address(), ...games.slice(1));
});

test("a remix on My cartridge follows its edits, and the choice outlives a reload", async ({
  visitor,
}) => {
  await visitor.open("#dodger");
  await visitor.rename("Mine");
  await fill(visitor, "snake", "Open now: Mine");
  await visitor.reload();
  await visitor.remix("Rules");
  await visitor.field("Lives").fill("4");
  await expectFirmware(visitor, "snake", await visitor.address());
  await visitor.button("Keep both").click();
  await expect(listed(visitor)).toHaveText(["Snake", "Mine", "Mine"]);
});

test("Remove takes the game that it names, whatever another tab has done", async ({ visitor }) => {
  await visitor.open();
  await fill(visitor, "slalom", "dodger", "moon-guard", "snake");
  const other = await visitor.secondTab();
  await other.panel("Board");
  // It is clicked before this tab has heard of the other's change.
  const stale = await visitor.button("Remove Dodger").elementHandle();
  await other.button("Remove Slalom").dblclick();
  await stale?.evaluate((button: HTMLElement) => button.click());
  for (const tab of [visitor, other]) await expect(listed(tab)).toHaveText(["Moon Guard", "Snake"]);
});
