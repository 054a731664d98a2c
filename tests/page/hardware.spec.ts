// The virtual display, buzzer and serial monitor, and the shelf.

import type { Page } from "@playwright/test";
import { dotcade, expect, PHONE, test } from "./support/visitor.ts";

/** How much of the canvas has each opacity. */
function inks(page: Page) {
  return page.locator("canvas#lcd").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(
      0,
      0,
      canvas.width,
      canvas.height,
    );
    return [...new Set(data.filter((_, at) => at % 4 === 3))].sort((a, b) => a - b);
  });
}

for (const ratio of [1, 1.25, 2, 3]) {
  test(`every display is crisp at a pixel ratio of ${ratio}`, async ({ arrive }) => {
    const visitor = await arrive({ deviceScaleFactor: ratio });
    for (const display of ["Nokia", "16x2", "OLED"]) {
      await visitor.open("#starship");
      await visitor.choose(display);
      const picture = await visitor.lcd();
      for (const width of [1333, 777, 361]) {
        await visitor.page.setViewportSize({ width, height: 700 });
        await visitor.settle();
        const spare = await visitor.page
          .locator("canvas#lcd")
          .evaluate(
            (canvas: HTMLCanvasElement) =>
              canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio,
          );
        expect(Math.abs(spare)).toBeLessThanOrEqual(0.5);
        // Bare glass, unlit dots, lit dots and the gaps beside them. Blur would add more.
        expect((await inks(visitor.page)).length).toBeLessThanOrEqual(4);
        expect(await visitor.lcd()).toBe(picture);
      }
    }
  });
}

test("contrast, backlight and colour change the glass, and are remembered", async ({ visitor }) => {
  const { page } = visitor;
  const glass = () =>
    page.locator(".glass").evaluate((glass) => getComputedStyle(glass).background);
  await visitor.open("#starship");
  await visitor.panel("Setup");
  const [, unlit] = await inks(page);
  await page.getByLabel("Contrast").fill("100");
  expect((await inks(page))[1]).toBeGreaterThan(3 * (unlit ?? 0));

  const looks = new Set([await glass()]);
  await visitor.choose("Green");
  looks.add(await glass());
  await page.getByLabel("Backlight").uncheck();
  const before = [await glass(), await inks(page)];
  expect(looks.add(await glass()).size).toBe(3);
  await page.reload();
  await expect(visitor.status).not.toBeEmpty();
  expect([await glass(), await inks(page)]).toEqual(before);
});

test("with smear, dots turn slowly and then rest", async ({ visitor }) => {
  await visitor.open("#snake");
  await visitor.panel("Setup");
  await visitor.page.getByLabel("Smear").check();
  const [title, sharp] = [await visitor.lcd(), await inks(visitor.page)];
  await visitor.press("Space");
  await visitor.pass(50);
  expect(await visitor.lcd()).toBe(title);
  expect((await inks(visitor.page)).length).toBeGreaterThan(sharp.length);
  await visitor.pass(2000);
  expect(await visitor.lcd()).not.toBe(title);
  expect(await inks(visitor.page)).toEqual(sharp);
  expect(await visitor.page.evaluate(() => pendingWork())).toBe(0);
});

test("the serial monitor takes keys, and shows what a board would say", async ({ visitor }) => {
  const log = visitor.page.getByRole("log");
  const send = async (text: string) => {
    await visitor.page.getByLabel("Text to send").fill(text);
    await visitor.press("Enter");
  };
  await visitor.open("#dodger");
  await visitor.panel("Setup");
  await expect(log).toContainText("READY Dodger");
  await send("?");
  await expect(log).toContainText(/KEYS .*Push to play/s);
  await send("f");
  await visitor.pass(60_000);
  await expect(log).toContainText(/SCORE 1\s.*GAME OVER \d+/s);
});

test("reset goes back to the title", async ({ visitor }) => {
  await visitor.open();
  const title = await visitor.lcd();
  await visitor.press("Space");
  expect(await visitor.lcd()).not.toBe(title);
  await visitor.button("Reset").click();
  expect(await visitor.lcd()).toBe(title);
});

test("the shelf starts with the scripts, and each game has its own picture and help", async ({
  visitor,
}) => {
  await visitor.open();
  await visitor.pass(100);
  const games = [...dotcade("list").matchAll(/^ {2}(\S+) +(?:nokia|16x2|oled) {2,}(.*)$/gm)];
  const cards = await visitor.page.locator(".shelf a").evaluateAll((cards) =>
    cards.map((card) => ({
      words: [card.getAttribute("href"), card.querySelector("small")?.textContent],
      picture: card.querySelector("path")?.getAttribute("d"),
    })),
  );
  const offered = games.filter(([, name]) => name !== "dodger-levels" && name !== "endless-eel");
  const [onShelf, listed] = [
    cards.map((it) => it.words),
    offered.map((it) => [`#${it[1]}`, it[2]]),
  ];
  expect(onShelf.toSorted()).toEqual(listed.toSorted());
  expect(onShelf[0]).toEqual(listed[0]);
  expect(new Set(cards.map(({ picture }) => picture)).size).toBe(offered.length);

  await visitor.page.getByRole("link", { name: "Canyon Run" }).click();
  await expect(visitor.title).toHaveText("Canyon Run");
  await visitor.press("Space");
  await expect(visitor.status).toHaveText("Choose your side: Light.");
  await visitor.page.goBack();
  await expect(visitor.title).toHaveText("Space Race");
});

test("one control switches the display, and says what that changes", async ({ visitor }) => {
  await visitor.open();
  await expect(visitor.page.locator("#how-to-play")).toContainText("Left and right steer.");
  await visitor.choose("16x2");
  expect(await visitor.lcd()).toHaveLength((80 * 16) / 4);
  await expect(visitor.page.locator("#how-to-play")).toContainText("Up and down steer.");
  await expect(visitor.page.getByText("The lanes run sideways on the 16x2")).toBeVisible();
});

test("how to play follows the controls and the rules, and a remix keeps it", async ({
  visitor,
}) => {
  const line = visitor.page.locator("#how-to-play");
  await visitor.open();
  const before = await line.innerText();
  await visitor.rename("Mine");
  await expect(line).toHaveText(before);
  await visitor.allRules();
  await visitor.field("Steering").selectOption("Any push, next lane");
  await expect(line).toContainText("Any control changes lane.");
  await visitor.panel("Setup");
  await visitor.choose("One button");
  await expect(line).toContainText("The button changes lane.");
});

test("a paused run waits while another display is on show", async ({ visitor }) => {
  await visitor.open();
  await visitor.press("Space", "ArrowLeft");
  await visitor.pass(500);
  const before = await visitor.lcd();
  await visitor.press("KeyP");
  await visitor.choose("16x2");
  await expect(visitor.status).toHaveText("Your run is paused until you switch back.");
  await visitor.pass(60_000);
  await visitor.button("Switch back").click();
  await expect(visitor.status).toHaveText("Paused.");
  await visitor.press("KeyP");
  expect(await visitor.lcd()).toBe(before);
});

for (const [name, device] of Object.entries({ laptop: {}, phone: PHONE })) {
  test(`the serial monitor shows all of the Nokia's screen on a ${name}`, async ({ arrive }) => {
    const visitor = await arrive(device);
    await visitor.open();
    await visitor.panel("Setup");
    await visitor.field("Text to send").fill("?");
    await visitor.press("Enter");
    const [log, picture] = [visitor.page.getByRole("log"), visitor.page.locator("[data-picture]")];
    await expect(picture).toHaveText(/^(.{84}\n){24}$/);
    await log.scrollIntoViewIfNeeded();
    await expect(picture).toBeInViewport({ ratio: 0.999 });
    expect(await log.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });
}
