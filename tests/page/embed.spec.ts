// The game in someone else's page.

import type { Host } from "./support/host.ts";
import { installClock } from "./support/in-page.ts";
import { expect, PHONE, test, Visitor } from "./support/visitor.ts";

/** Opens a long page on another site, with the game near its top. */
async function blog({ page }: Visitor, host: Host, game: string) {
  const frame = `<iframe src="${host.url}?embed#${game}" width="100%" height="440"></iframe>`;
  const head = '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
  host.pages.set("/blog.html", `${head}${frame}<div style="height: 3000px"></div>`);
  // The same server, under a name that makes it another site.
  await page.goto(`${host.origin.replace("localhost", "127.0.0.1")}/blog.html`);
  const embed = page.frameLocator("iframe");
  await expect(embed.locator("#status")).not.toBeEmpty();
  return embed;
}

test("it has only the screen, the controls and how to play", async ({ visitor, host }) => {
  const embed = await blog(visitor, host, "snake");
  await embed.locator("#lcd").click();
  await expect(embed.locator("#status")).toContainText("Playing");
  await visitor.press("KeyP");
  await expect(embed.locator("#status")).toHaveText("Paused.");
  for (const part of ["#stick", "#how-to-play"])
    await expect(embed.locator(part)).toBeInViewport({ ratio: 0.999 });
  await expect(embed.locator("#how-to-play")).toContainText("Eat the fruit");
  for (const part of ["header", "nav", "#panels"]) await expect(embed.locator(part)).toBeHidden();
});

test("the wheel scrolls the page around it", async ({ visitor, host }) => {
  await (await blog(visitor, host, "snake")).locator("#lcd").hover();
  await visitor.page.mouse.wheel(0, 200);
  await expect.poll(() => visitor.page.evaluate(() => scrollY)).toBeGreaterThan(100);
});

test("so does a finger, which starts no game that way, but not while it plays", async ({
  arrive,
  host,
}) => {
  const visitor = await arrive(PHONE);
  const { page } = visitor;
  const embed = await blog(visitor, host, "snake");
  const session = await page.context().newCDPSession(page);
  const swipe = async () => {
    await page.evaluate(() => scrollTo(0, 0));
    await visitor.settle();
    const box = await embed.locator("#lcd").boundingBox();
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...places: number[]) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: places.map((y) => ({ x: 180, y: (box?.y ?? 0) + y })),
      });
    await touch("touchStart", 100);
    // It comes to rest before it lifts, so that the page is not flung.
    for (const y of [80, 60, 40, 20, 10, 9, 9]) await touch("touchMove", y);
    await page.waitForTimeout(200);
    await touch("touchEnd");
    return page.evaluate(() => scrollY);
  };
  expect(await swipe()).toBeGreaterThan(40);
  await expect(embed.locator("#status")).toHaveText("Push any control to play.");
  await embed.locator("#lcd").tap();
  await expect(embed.locator("#status")).toContainText("Playing");
  expect(await swipe()).toBe(0);
});

test("with storage partitioned, it keeps records of its own, and leaves the site's alone", async ({
  playwright,
  launchOptions,
  channel,
  host,
}) => {
  // Playwright's own list of features to disable has partitioning in it, and the last list counts.
  const args = ["--disable-features=Translate"];
  const browser = await playwright.chromium.launch({ ...launchOptions, channel, args });
  const context = await browser.newContext();
  await context.addInitScript(installClock, 1000);
  const visitor = new Visitor(await context.newPage(), host);
  await visitor.open();
  await visitor.page.evaluate(() =>
    localStorage.setItem("dotcade.1.setting.controls", "one-button"),
  );

  const embed = await blog(visitor, host, "dodger");
  await expect(embed.locator("#stick")).toBeVisible();
  await embed.locator("#lcd").click();
  await embed.locator("body").evaluate(() => pass(60_000));
  await expect(embed.locator("#status")).toContainText("New record!");
  await visitor.page.reload();
  await expect(embed.locator("#status")).toContainText("Best");

  await visitor.open("#dodger");
  await expect(visitor.status).toHaveText("Push any control to play.");
  expect(visitor.errors).toEqual([]);
  await browser.close();
});
