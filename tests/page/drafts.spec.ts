// Nothing is lost, and anything opens.

import { dotcade, expect, linkTo, test, type Visitor } from "./support/visitor.ts";

async function drafts(visitor: Visitor) {
  await visitor.panel("My games");
  return (await visitor.page.locator("#drafts strong").allInnerTexts()).sort();
}

test("the address holds the remix, as one entry of the history", async ({ visitor }) => {
  await visitor.open();
  const entries = await visitor.page.evaluate(() => history.length);
  await visitor.rename("A");
  await visitor.page.getByLabel("Title", { exact: true }).pressSequentially(" long title");
  expect(await visitor.toml()).toContain('title = "A long title"');
  expect(await visitor.page.evaluate(() => history.length)).toBe(entries);
  await visitor.page.reload();
  await expect(visitor.title).toHaveText("A long title");
});

for (const storage of ["working", "blocked"]) {
  test(`a friend's link replaces no work, with storage ${storage}`, async ({ visitor }) => {
    if (storage === "blocked")
      await visitor.page.addInitScript(() =>
        Object.defineProperty(window, "localStorage", { value: null }),
      );
    await visitor.open();
    await visitor.rename("Mine");
    await expect(visitor.page.getByText("will not keep your drafts")).toBeVisible({
      visible: storage === "blocked",
    });
    await visitor.open(dotcade("link", "slalom", "--site", visitor.host.url));
    await expect(visitor.title).toHaveText("Slalom");
    await visitor.rename("Theirs");
    expect(await drafts(visitor)).toEqual(["Mine", "Theirs"]);

    await visitor.page.getByRole("link", { name: "Mine" }).click();
    await visitor.rename("Mine again");
    expect(await drafts(visitor)).toEqual(["Mine again", "Theirs"]);
  });
}

test("two tabs on one draft keep both results, and a delete can be undone", async ({ visitor }) => {
  await visitor.open();
  await visitor.rename("One");
  const other = await visitor.secondTab(await visitor.address());
  await other.rename("Two");
  await visitor.rename("Three");
  expect(await drafts(visitor)).toEqual(["Three", "Two"]);

  await visitor.button("Delete Two").click();
  expect(await drafts(visitor)).toEqual(["Three"]);
  await visitor.button("Undo delete").click();
  await visitor.page.reload();
  expect(await drafts(visitor)).toEqual(["Three", "Two"]);
});

test("Open takes a link after mail has had it, a code, or a file as Notepad saves it", async ({
  visitor,
}) => {
  const { page } = visitor;
  const paste = async (text: string) => {
    await page.getByLabel("Link or code").fill(text);
    await visitor.button("Open").click();
  };
  const pick = (buffer: Buffer) =>
    page
      .getByLabel("Open a file")
      .setInputFiles({ name: "game.toml.txt", mimeType: "text/plain", buffer });
  await visitor.open();
  await visitor.panel("My games");

  const link = dotcade("link", "slalom", "--site", "https://example.org/?from=mail").trim();
  await paste(`<${link.slice(0, -4)}\r\n${link.slice(-4)}>.`);
  await expect(visitor.title).toHaveText("Slalom");
  await paste(dotcade("link", "dodger").split("#")[1] ?? "");
  await expect(visitor.title).toHaveText("Dodger");
  await pick(Buffer.from('\ufeffbase = "snake"\r\ntitle = "Wide"\r\n# dodger', "utf16le"));
  await expect(visitor.title).toHaveText("Wide");

  for (const [bad, reason] of [
    [() => paste(link.slice(0, -2)), "cut short or altered"],
    [() => pick(Buffer.from('title = "x"\nlives = 77')), "Line 2: lives must be 1 to 9"],
    [() => pick(Buffer.alloc(3_000_000, "a")), "over 2 MB"],
  ] as const) {
    await bad();
    await expect(page.locator("#open-problem")).toContainText(reason);
    await expect(visitor.title).toHaveText("Wide");
  }
});

test("an empty title holds up no other edit: Share and a reload have them all", async ({
  visitor,
}) => {
  await visitor.open();
  await visitor.panel("Remix");
  await visitor.field("Title").focus();
  await visitor.press("End", ...Array<string>(10).fill("Backspace"));
  await expect(visitor.page.locator("#verdict")).toContainText("The title is empty");
  await visitor.button("Cat").click();
  await visitor.choose("Rules");
  await visitor.field("Lives").fill("3");
  const picture = (toml: string) => toml.split("sprite.ship = ")[1]?.slice(0, 240);

  await visitor.panel("Share");
  const shared = dotcade("show", await visitor.page.locator("#game-offer .link").inputValue());
  expect(shared).toMatch(/title = "Untitled"[\s\S]*\nlives = 3 /);
  expect(picture(shared)).toBe(picture(dotcade("show", "rainy-day")));
  await visitor.reload();
  expect(await visitor.toml()).toBe(shared);
  expect(await drafts(visitor)).toEqual(["Untitled"]);
});

test("a kept copy of a friend's game outlives my edits", async ({ visitor, host }) => {
  await visitor.open(linkTo("base = 'snake'\ntitle = 'From Bo'", host.url));
  await visitor.panel("My games");
  await visitor.button("Keep a copy of this game").click();
  await visitor.reload();
  await visitor.rename("Mine");
  expect(await drafts(visitor)).toEqual(["From Bo", "Mine"]);
});

test("a double click or a double tap on Delete takes one draft", async ({ visitor }) => {
  for (const name of ["snake", "dodger", "slalom"]) {
    await visitor.open(`#${name}`);
    await visitor.rename(`My ${name}`);
  }
  await visitor.panel("My games");
  await visitor.button("Delete My slalom").dblclick();
  expect(await drafts(visitor)).toEqual(["My dodger", "My snake"]);
  // Some browsers count each tap as a first click.
  const { x, y } = await visitor
    .button("Delete My dodger")
    .evaluate((it) => it.getBoundingClientRect());
  for (const _ of [1, 2]) await visitor.page.mouse.click(x + 9, y + 9);
  expect(await drafts(visitor)).toEqual(["My snake"]);
});

test("a line of a file that has no effect is pointed out", async ({ visitor }) => {
  await visitor.open();
  await visitor.panel("My games");
  await visitor.field("Link or code").fill("base = 'dodger'\nwrap = true");
  await visitor.button("Open").click();
  await expect(visitor.title).toHaveText("Dodger");
  await expect(visitor.page.getByText("Line 2: wrap has no effect")).toBeVisible();
});
