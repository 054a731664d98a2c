// Every form in which a game leaves the page.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { scan } from "./support/qr.ts";
import { dotcade, expect, test, type Visitor } from "./support/visitor.ts";

const MARKUP = '"></title><i>&x';

async function shareMarkup(visitor: Visitor) {
  await visitor.open("?from=mail#snake");
  await visitor.panel("Remix");
  await visitor.page.getByLabel("Title", { exact: true }).fill(MARKUP);
  await visitor.panel("Share");
  await expect(visitor.page.getByRole("heading", { name: `Share ${MARKUP}` })).toBeVisible();
  return (await visitor.address()).replace("?from=mail", "");
}

test("the QR code and the share sheet carry the link", async ({ visitor }) => {
  await visitor.page.addInitScript(() => {
    navigator.share = async (data) => void Object.assign(document.body.dataset, data);
  });
  const link = await shareMarkup(visitor);
  await visitor.page.locator("#game-offer summary").click();
  expect(await scan(visitor.page.getByRole("img", { name: "QR code" }))).toBe(link);

  await visitor.button("Send it…").click();
  await expect(visitor.page.locator("body")).toHaveAttribute("data-url", link);
  await expect(visitor.page.locator("body")).toHaveAttribute("data-title", MARKUP);
});

test("the snippet embeds the game, with its title as text", async ({ visitor, host }) => {
  await shareMarkup(visitor);
  host.pages.set(
    "/blog.html",
    `<link rel="icon" href="data:,">${await visitor.page.getByLabel("Embed snippet").inputValue()}`,
  );
  await visitor.page.goto(`${host.origin}/blog.html`);
  await expect(visitor.page.locator("body *")).toHaveAttribute("title", MARKUP);
  await expect(visitor.page.frameLocator("iframe").locator("#title")).toHaveText(MARKUP);
  await expect(visitor.page.frameLocator("iframe").locator("nav")).toBeHidden();
});

test("the TOML is the command's, and the HTML plays with no network and opens again", async ({
  visitor,
  arrive,
}, info) => {
  const link = await shareMarkup(visitor);
  const toml = await visitor.download("Save TOML");
  expect([toml.name, `${toml.bytes}`]).toEqual(["title-i-x.toml", dotcade("show", link)]);
  const path = info.outputPath("saved.html");
  const { bytes } = await visitor.download("Save HTML");
  writeFileSync(path, bytes);
  expect(`${bytes}`).toMatch(/content="default-src 'none';/);
  expect(`${bytes}`).not.toMatch(/'unsafe-/);

  await visitor.open("#dodger");
  await visitor.panel("My games");
  await visitor.page.getByLabel("Open a file").setInputFiles(path);
  await expect(visitor.title).toHaveText(MARKUP);

  const friend = await arrive({ offline: true });
  await friend.open(pathToFileURL(path).href);
  await expect(friend.page).toHaveTitle(`${MARKUP} · Dotcade`);
  expect(await friend.lcd()).toBe(await visitor.lcd());
  await friend.press("Space", "ArrowUp");
  await friend.pass(10_000);
  await expect(friend.status).toContainText("Game over");
});

test("only on localhost does it say that links stay there, and offer the code", async ({
  visitor,
  host,
}) => {
  const { page } = visitor;
  await visitor.open();
  await visitor.panel("Share");
  await expect(page.getByText("will not open anywhere else")).toBeVisible();
  await expect(visitor.button("Copy code")).toBeVisible();

  // The same host under another name, and without HTTPS, as on a classroom's network.
  await page.route("http://classroom.test/**", async (route) => {
    await route.fulfill({
      response: await route.fetch({ url: host.origin + new URL(route.request().url()).pathname }),
    });
  });
  await visitor.open(host.url.replace(host.origin, "http://classroom.test"));
  await visitor.panel("Share");
  await expect(page.getByText("will not open anywhere else")).toBeHidden();
  await visitor.button("Copy link").click();
  await expect(visitor.button("Copy link")).toBeFocused();
  await visitor.panel("Setup");
  const field = page.getByLabel("Text to send");
  await field.press("ControlOrMeta+V");
  await expect(field).toHaveValue(/^http:\/\/classroom.test\/.*#space-race$/);
});

test("a link that the browser will not copy is left selected", async ({ visitor, host }) => {
  await visitor.open();
  await visitor.panel("Share");
  await visitor.page.evaluate(() => Object.assign(document, { execCommand: () => false }));
  await visitor.button("Copy link").click();
  await expect(visitor.page.getByText("It is selected, for you to copy.")).toBeVisible();
  expect(await visitor.page.evaluate(() => `${getSelection()}`)).toBe(`${host.url}#space-race`);
});

test("the share sheet needs the click, and closing it is no failure", async ({ visitor }) => {
  const { page } = visitor;
  await page.addInitScript(() => {
    navigator.share = async () => {
      const name = navigator.userActivation.isActive
        ? document.body.dataset.sheet
        : "NotAllowedError";
      document.body.dataset.sheets += "+";
      if (name) throw new DOMException("", name);
    };
  });
  await visitor.open();
  await visitor.panel("Share");
  for (const [sheet, news] of [
    ["DataError", "Sharing did not work. Copy the link instead."],
    ["AbortError", ""],
    ["", ""],
  ] as const) {
    await page.evaluate(
      (sheet) => Object.assign(document.body.dataset, { sheet, sheets: "" }),
      sheet,
    );
    await visitor.button("Send it…").click();
    await expect(page.locator("body")).toHaveAttribute("data-sheets", "+");
    await expect(page.locator("#share-news")).toHaveText(news);
  }
});

test("the link opens on the display that is on show", async ({ visitor }) => {
  await visitor.open();
  await visitor.panel("Share");
  await visitor.choose("16x2");
  await expect(visitor.page.getByText("opens it on the 16x2")).toBeVisible();
  const link = await visitor.page.locator("#game-offer .link").inputValue();
  expect(dotcade("show", link)).toContain('\ndisplay = "16x2" ');
});
