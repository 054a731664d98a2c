// Everyone can play, at every size.

import { audit } from "./support/audit.ts";
import { expect, test } from "./support/visitor.ts";

const SIZES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];

for (const [colorScheme, viewport] of [
  ["light", SIZES[2]],
  ["dark", SIZES[0]],
] as const) {
  test(`axe finds nothing in any panel, in the ${colorScheme} theme`, async ({ arrive }) => {
    const visitor = await arrive({ colorScheme, viewport, clock: "real" });
    await visitor.open();
    for (const tab of await visitor.page
      .getByRole("navigation")
      .getByRole("button")
      .allInnerTexts()) {
      await visitor.panel(tab);
      await audit(visitor, tab);
    }
    await visitor.panel("Remix");
    for (const section of ["Rules", "Level", "Words", "Tunes"]) {
      await visitor.choose(section);
      if (section === "Rules") {
        await visitor.field("Lives").fill("2");
        await visitor.page.getByText("More rules").click();
      }
      await audit(visitor, section);
    }
    await visitor.open("#no-such-game");
    await expect(visitor.page.getByRole("alert")).toBeVisible();
    await audit(visitor, "a bad link");
  });
}

for (const viewport of SIZES) {
  test(`screen and controls fit ${viewport.width}x${viewport.height} together`, async ({
    arrive,
  }) => {
    const visitor = await arrive({ viewport });
    for (const game of ["#space-race", "#starship"]) {
      await visitor.open(game);
      const boxes = [];
      for (const part of [
        "#module",
        "#stick",
        "#action button",
        "#small-parts",
        "#heading",
        "nav",
      ]) {
        await expect(visitor.page.locator(part)).toBeInViewport({ ratio: 0.999 });
        boxes.push(await visitor.page.locator(part).evaluate((it) => it.getBoundingClientRect()));
      }
      for (const [at, a] of boxes.entries()) {
        const meets = (b: DOMRect) =>
          a.left < b.right - 1 &&
          b.left < a.right - 1 &&
          a.top < b.bottom - 1 &&
          b.top < a.bottom - 1;
        expect(boxes.slice(at + 1).filter(meets)).toEqual([]);
      }
      expect(boxes[0]?.width).toBeGreaterThan(300);
    }
  });
}

test("the keyboard reaches and works everything, with the focus in sight", async ({ visitor }) => {
  const { page } = visitor;
  const tabTo = async (selector: string) => {
    while (!(await page.locator(selector).evaluate((it) => it === document.activeElement))) {
      await visitor.press("Tab");
      const outline = await page.evaluate(
        () => document.activeElement && getComputedStyle(document.activeElement).outlineStyle,
      );
      expect(outline).toBe("solid");
    }
  };
  await visitor.open();
  await tabTo("[value=nokia]");
  await visitor.press("ArrowRight");
  await expect(page.getByRole("radio", { name: "16x2", exact: true })).toBeChecked();
  await tabTo("#action button");
  await visitor.press("Enter");
  await expect(visitor.status).toContainText("Playing");
  await tabTo("#reset");
  await visitor.press("Space");
  await expect(visitor.status).toHaveText("Push any control to play.");
  await tabTo("[href='#snake']");
  await visitor.press("Enter");
  await expect(visitor.title).toHaveText("Snake");
  await visitor.press("Enter");
  await expect(visitor.status).toContainText("Playing");
});

test("the state is announced at once, and a changing score now and then", async ({ visitor }) => {
  const spoken = visitor.page.locator("#stage").getByRole("status");
  await visitor.open("#dodger");
  await visitor.start();
  await visitor.pass(3000);
  await expect(visitor.status).toHaveText("Playing. Score 10.");
  await expect(spoken).toHaveText("Playing. Score 0.");
  await visitor.press("KeyP");
  await expect(spoken).toHaveText("Paused.");
  await visitor.press("KeyP");
  await visitor.pass(60_000);
  await expect(spoken).toHaveText(/^Game over. Score \d+. New record!$/);
});

test("the theme and reduced motion follow the system", async ({ visitor }) => {
  const style = (selector: string, property: string) =>
    visitor.page
      .locator(selector)
      .evaluate((it, name) => getComputedStyle(it).getPropertyValue(name), property);
  await visitor.open();
  const light = await style("body", "background-color");
  expect(await style(".knob", "transition-duration")).not.toBe("0s");
  await visitor.page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  expect(await style("body", "background-color")).not.toBe(light);
  expect(await style(".knob", "transition-duration")).toBe("0s");
});

for (const width of [320, 360, 1000]) {
  test(`with text twice as large, every tab, the screen and the controls are in sight at a width of ${width}`, async ({
    arrive,
  }) => {
    const visitor = await arrive({ viewport: { width, height: 700 } });
    await visitor.open();
    await visitor.page.evaluate(() =>
      document.documentElement.style.setProperty("font-size", "32px"),
    );
    for (const tab of await visitor.page.getByRole("navigation").getByRole("button").all())
      await expect(tab).toBeInViewport({ ratio: 0.999 });
    for (const part of ["#displays", "#module", "#stick", "#action button", "#small-parts"])
      await expect(visitor.page.locator(part)).toBeInViewport({ ratio: 0.999 });
    expect((await visitor.page.locator("#module").boundingBox())?.width).toBeGreaterThan(120);
  });
}
