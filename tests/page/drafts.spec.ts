// Nothing is lost, and anything opens.

import { dotcade, expect, test, Visitor } from "./support/visitor.ts";

async function rename(visitor: Visitor, title: string) {
  await visitor.panel("Remix");
  await visitor.page.getByLabel("Title", { exact: true }).fill(title);
  await expect(visitor.title).toHaveText(title);
}

async function drafts(visitor: Visitor) {
  await visitor.panel("My games");
  return (await visitor.page.locator("#drafts strong").allInnerTexts()).sort();
}

test("the address holds the remix, as one entry of the history", async ({ visitor }) => {
  await visitor.open();
  const entries = await visitor.page.evaluate(() => history.length);
  await rename(visitor, "A");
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
    await rename(visitor, "Mine");
    await expect(visitor.page.getByText("will not keep your drafts")).toBeVisible({
      visible: storage === "blocked",
    });
    await visitor.open(dotcade("link", "slalom", "--site", visitor.host.url));
    await expect(visitor.title).toHaveText("Slalom");
    await rename(visitor, "Theirs");
    expect(await drafts(visitor)).toEqual(["Mine", "Theirs"]);

    await visitor.page.getByRole("link", { name: "Mine" }).click();
    await rename(visitor, "Mine again");
    expect(await drafts(visitor)).toEqual(["Mine again", "Theirs"]);
  });
}

test("two tabs on one draft keep both results, and a delete can be undone", async ({ visitor }) => {
  await visitor.open();
  await rename(visitor, "One");
  const other = new Visitor(await visitor.page.context().newPage(), visitor.host);
  await other.open(await visitor.address());
  await rename(other, "Two");
  await rename(visitor, "Three");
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
