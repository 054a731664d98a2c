// Many games as one gallery or kiosk, and taking all of My games to another browser.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { audit } from "./support/audit.ts";
import { gameFiles, messyMessage } from "./support/class.ts";
import { dotcade, expect, linkTo, PHONE, test, type Visitor } from "./support/visitor.ts";

function folder() {
  mkdirSync(test.info().outputDir, { recursive: true });
  return test.info().outputDir;
}

async function paste(visitor: Visitor, text: string) {
  await visitor.panel("My games");
  await visitor.field("Link or code").fill(text);
  await visitor.button("Open").click();
  await opened(visitor);
}

/** Under a virtual clock, the work goes on only while time passes. */
async function opened(visitor: Visitor) {
  await expect(async () => {
    await visitor.page.evaluate(() => globalThis.pass?.(20));
    await expect(visitor.button("Start kiosk")).toBeEnabled({ timeout: 50 });
  }).toPass({ intervals: [0] });
}

const titles = ({ page }: Visitor) => page.locator("#exhibits strong").allTextContents();

async function saved(visitor: Visitor, button: string) {
  const { name, bytes } = await visitor.download(button);
  writeFileSync(test.info().outputPath(name), bytes);
  return test.info().outputPath(name);
}

test("thirty games go from a messy message to a kiosk with no network", async ({
  visitor,
  arrive,
  host,
}) => {
  const links = gameFiles(30, folder()).map((it) => dotcade("link", it, "--site", host.url).trim());
  await visitor.open();
  await paste(visitor, messyMessage(links));
  const all = links.map((_, at) => `Game ${at + 1}`);
  expect(await titles(visitor)).toEqual(all);
  await expect(visitor.page.locator("#failures li")).toHaveText([/from Zed.*cut short/]);
  await visitor.field("Name of the collection").fill("Year 7");
  await visitor.button("Move Game 2 earlier").click();
  const file = await saved(visitor, "Save HTML");

  const hall = await arrive({ offline: true });
  const { page } = hall;
  await page.addInitScript(() => {
    const pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [pad as unknown as Gamepad];
  });
  const pressOnPad = async (button: number) => {
    for (const pressed of [true, false]) {
      await page.evaluate(
        ([button, pressed]) =>
          void Object.assign(navigator.getGamepads()[0]?.buttons[button] ?? {}, { pressed }),
        [button, pressed] as const,
      );
      await hall.pass(20);
    }
  };
  await page.goto(pathToFileURL(file).href);
  await opened(hall);
  await expect(page).toHaveTitle("Year 7 · Dotcade");
  expect(await titles(hall)).toEqual(["Game 2", "Game 1", ...all.slice(2)]);
  await hall.button("Start kiosk").click();
  await expect(page.locator("#author")).toHaveText("Pupil 2");

  await hall.press("ArrowDown");
  await expect(hall.title).toHaveText("Game 1");
  const screens = new Set<string>();
  for (let look = 0; look < 40; look++) {
    await hall.pass(100);
    screens.add(await hall.lcd());
  }
  expect(screens.size, "it plays itself").toBeGreaterThan(5);

  await pressOnPad(12);
  await expect(hall.title).toHaveText("Game 2");
  await pressOnPad(0);
  await pressOnPad(0);
  await expect(hall.status).toContainText("Playing");
  await pressOnPad(9);
  await expect(page.locator("#kiosk-games")).toBeVisible();
  await hall.press("Space");
  await expect(hall.status).toContainText("Push any control");
  await expect(page.locator("#kiosk-games")).toBeHidden();
  for (let second = 0; second < 100; second++) await hall.pass(500);
  await expect(page.locator("#kiosk-games")).toBeVisible();
  await hall.button("Leave kiosk").click();
  await expect(hall.button("Start kiosk")).toBeVisible();

  // The file is also the way to carry the collection on.
  const colleague = await arrive();
  await colleague.open();
  await colleague.panel("My games");
  await colleague.field("Open a file").setInputFiles(file);
  await opened(colleague);
  expect(await titles(colleague)).toHaveLength(30);
});

test("files make a collection, whose link gives a phone games to remix and upload", async ({
  arrive,
}) => {
  const teacher = await arrive({ clock: "real", permissions: ["clipboard-read"] });
  await teacher.open();
  await teacher.panel("My games");
  await teacher.field("Open a file").setInputFiles(gameFiles(3, folder()));
  await opened(teacher);
  await teacher.page
    .locator("#exhibits a")
    .last()
    .dragTo(teacher.page.locator("#exhibits a").first());
  await teacher.button("Copy link").click();
  const link = await teacher.page.evaluate(() => navigator.clipboard.readText());
  const [run] = readFileSync("share/tests/frozen-replays.txt", "utf8").match(/\w{30,}/) ?? [];
  await teacher.field("Add games and challenges").fill(`Ada: ${run} http://a/#cut`);
  await teacher.button("Add").click();
  await expect(teacher.page.locator("#scores")).toBeVisible();
  await audit(teacher, "the gallery");
  await teacher.button("Start kiosk").click();
  await expect(teacher.title).toHaveText("Game 3");
  await audit(teacher, "the kiosk");

  const pupil = await arrive(PHONE);
  await pupil.page.goto(link);
  await opened(pupil);
  expect(await titles(pupil)).toEqual(["Game 3", "Game 1", "Game 2"]);
  await pupil.button("Game 1 to cartridge").click();
  await pupil.button("Remix Game 2").click();
  await expect(pupil.title).toHaveText("Game 2");
  await expect(pupil.page.locator("#remix")).toBeVisible();
  await pupil.panel("Play");
  await pupil.page.getByRole("link", { name: "Untitled collection (3 of 3)" }).click();
  await pupil.button("Go to My cartridge").click();
  await expect(pupil.page.locator("#cartridge strong")).toHaveText(["Game 1"]);
});

test("challenges make a table of scores, in which words stay text", async ({ visitor, host }) => {
  const markup = "<img src=x>";
  const toml = `base = 'space-race'\ntitle = '=A1${markup}'\nauthor = '${markup}'\nhow_to_play = '${markup}'`;
  const runs = [];
  for (const [name, waves] of [
    ["Ada", 1],
    ["Bo", 3],
  ] as const) {
    await visitor.open(linkTo(toml, host.url));
    await visitor.button("Reset").click();
    await visitor.page.locator("#module").focus();
    const score = await visitor.race(waves);
    await visitor.button("Challenge a friend").click();
    runs.push({ name, score, link: await visitor.page.locator("#run-offer .link").inputValue() });
  }
  await paste(visitor, runs.map(({ name, link }) => `${name}: I got 999 ${link}`).join("\n"));
  await visitor.field("Name of the collection").fill(`</script>${markup}`);
  await visitor.page.getByLabel(`Who scored ${runs[0]?.score} in`).fill(`+${markup}`);
  await visitor.button("Done").click();
  const cells = [`1Bo${runs[1]?.score}`, `2+${markup}${runs[0]?.score}`];
  await expect(visitor.page.locator("#scores tr:has(td)")).toContainText(cells);
  const csv = (await visitor.download("Save scores as CSV")).bytes.toString();
  expect(csv).toContain(`"'=A1${markup}","2","'+${markup}","${runs[0]?.score}",`);

  await visitor.page.goto(pathToFileURL(await saved(visitor, "Save HTML")).href);
  await opened(visitor);
  await expect(visitor.page.locator("#gallery-name")).toHaveText(`</script>${markup}`);
  await expect(visitor.page.locator("#exhibits small")).toHaveText([`By ${markup}`, markup]);
  await visitor.button("Start kiosk").click();
  await expect(visitor.page.locator("#kiosk-games small")).toHaveText(`By ${markup}`);
  await expect(visitor.page.locator("img")).toHaveCount(0);
});

test("Download all takes games, records and rigs to another computer", async ({
  visitor,
  arrive,
}) => {
  await visitor.page.addInitScript(() => {
    navigator.storage.persist = async () => document.body.toggleAttribute("data-asked", true);
  });
  await visitor.open();
  const score = await visitor.race(1);
  await expect(visitor.page.locator("[data-asked]")).toHaveCount(0);
  await visitor.rename("Mine");
  await expect(visitor.page.locator("[data-asked]")).toHaveCount(1);
  await visitor.panel("Board");
  await visitor.rig("lcd-one-button");
  await visitor.panel("My games");
  const backup = await saved(visitor, "Download all");

  const home = await arrive();
  await home.open();
  await home.panel("My games");
  await home.field("Restore").setInputFiles(backup);
  await expect(home.page.locator("#mine-news")).toHaveText("Brought back 1 game and 1 record.");
  await home.page.getByRole("link", { name: "Mine" }).click();
  await expect(home.page.locator("#records")).toContainText(`Records: ${score}`);

  await home.panel("Games");
  await home.button("For my rig").click();
  await expect(home.page.getByRole("link", { name: "Flappy Bat" })).toBeHidden();
  await home.page.getByRole("link", { name: "Canyon Run" }).click();
  await expect(home.page.locator("#stage")).toHaveAttribute("data-controls", "one-button");
});
