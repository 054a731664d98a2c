// Games in Python on their way into the page, and out of it.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { audit } from "./support/audit.ts";
import { editor, FLAPPY, openScript, pick, textInEditor } from "./support/scripts.ts";
import { dotcade, expect, PHONE, test } from "./support/visitor.ts";

const WRONG = 'TITLE = "Oops"\nprint("<b>", scor)\nprint(livs)\n';

test("a file is kept for other tabs and visits, and saved as it was", async ({ visitor }) => {
  const link = await openScript(visitor, FLAPPY);
  expect(link).toBe(`${visitor.host.url}#flappy-bat`);
  await visitor.reload();
  await expect(visitor.title).toHaveText("Flappy Bat");

  const other = await visitor.secondTab("#snake");
  await other.panel("My games");
  await other.page.locator("#drafts").getByRole("link", { name: "Flappy Bat" }).click();
  await expect(other.title).toHaveText("Flappy Bat");
  await other.remix("Code");
  await expect(editor(other)).toBeVisible();
  expect(await textInEditor(other)).toBe(FLAPPY);
  const { name, bytes } = await other.download("Save Python");
  expect([name, `${bytes}`]).toEqual(["flappy-bat.py", FLAPPY]);

  await other.page.goBack();
  await other.rename("Still mine");
  await other.start();
  await other.choose("16x2");
});

test("a script can be pasted, or dropped on the page", async ({ visitor }) => {
  await visitor.open();
  await visitor.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "bat.py"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, FLAPPY);
  await expect(visitor.title).toHaveText("Flappy Bat");
  await visitor.field("Link or code").fill('TITLE = "Pasted"\nprint(1)');
  await visitor.button("Open").click();
  await expect(visitor.title).toHaveText("Pasted");
  await expect(visitor.page.locator("#drafts strong")).toHaveText(["Pasted", "Flappy Bat"]);
});

test("a wrong file opens in the editor, with each mistake marked", async ({ visitor }) => {
  await openScript(visitor, FLAPPY);
  await pick(visitor, WRONG);
  await expect(visitor.page.locator(".cm-lintRange-error")).toHaveText(["scor", "livs"]);
  await expect(editor(visitor)).toContainText('print("<b>", scor)');
  await expect(visitor.page.locator("#advice-words")).toContainText("Line 2: scor is not known");
  await visitor.panel("My games");
  await expect(visitor.page.locator("#drafts strong")).toHaveText(["Oops", "Flappy Bat"]);
});

test("the deepest script does not overflow the page's stack", async ({ visitor }) => {
  const call = (n: number) => `def f${n}():\n return ${"-".repeat(54)}f${n + 1}()\n`;
  await visitor.open();
  await pick(visitor, `${Array.from({ length: 60 }, (_, n) => call(n)).join("")}f60 = 1\nf0()`);
  await expect(visitor.page.locator("#advice-words")).toContainText("Make it simpler");
});

test("a run becomes a challenge and a GIF", async ({ visitor, arrive }) => {
  // This one scores before its first gap.
  await openScript(visitor, readFileSync("script/tests/programs/flappy-bat.py", "utf8"));
  await visitor.page.locator("#module").focus();
  await visitor.start();
  for (let flap = 0; flap < 3; flap++) {
    await visitor.press("Space");
    await visitor.pass(600);
  }
  await visitor.pass(20_000);
  const score = (await visitor.status.innerText()).match(/^Game over. Score ([1-9]\d*)/)?.[1];
  await visitor.button("Challenge a friend").click();
  await expect(visitor.page.locator("#run-summary")).toContainText(`Score ${score},`);
  const gif = await visitor.download("Save the run as a GIF");
  expect([gif.name, `${gif.bytes.subarray(0, 6)}`]).toEqual(["flappy-bat.gif", "GIF89a"]);

  const friend = await arrive(PHONE);
  await friend.open(await visitor.page.locator("#run-offer .link").inputValue());
  await expect(friend.status).toHaveText(`Can you beat ${score}? Push to play.`);
  await friend.button("Watch").click();
  await friend.pass(30_000);
  await expect(friend.status).toHaveText(`Game over. Score ${score}. Your turn!`);
});

test("its embed and its HTML file play, and the file opens again", async ({
  visitor,
  arrive,
  host,
}, info) => {
  await openScript(visitor, FLAPPY);
  await visitor.panel("Share");
  await expect(visitor.button("Save TOML")).toBeHidden();
  const path = info.outputPath("saved.html");
  writeFileSync(path, (await visitor.download("Save HTML")).bytes);
  const snippet = await visitor.field("Embed snippet").inputValue();

  const friend = await arrive({ offline: true });
  await friend.open(pathToFileURL(path).href);
  expect(await friend.lcd()).toBe(await visitor.lcd());
  await friend.start();
  await expect(friend.status).toContainText("Playing");

  host.pages.set("/blog.html", `<link rel="icon" href="data:,">${snippet}`);
  await visitor.page.goto(`${host.origin}/blog.html`);
  const embed = visitor.page.frameLocator("iframe");
  await expect(embed.locator("#title")).toHaveText("Flappy Bat");
  await embed.locator("#lcd").click();
  await expect(embed.locator("#status")).toContainText("Playing");

  await visitor.open("#snake");
  await visitor.panel("My games");
  await visitor.page.getByLabel("Open a file").setInputFiles(path);
  await expect(visitor.title).toHaveText("Flappy Bat");
});

test("what a script shows passes the audit", async ({ arrive }) => {
  const visitor = await arrive({ clock: "real" });
  await visitor.open();
  await pick(visitor, "n = 0\nprint(1 // n)\n");
  await expect(visitor.title).toHaveText("Untitled");
  await visitor.loaded();
  await visitor.page.locator("#lcd").click();
  await expect(visitor.page.locator("#stopped")).toBeVisible();
  await audit(visitor, "a run that was stopped");
});

test("its firmware is the command's, and a cartridge says why it takes no classic beside it", async ({
  visitor,
}, info) => {
  await openScript(visitor, 'TITLE = "Steer"\nprint(held(LEFT))');
  await visitor.panel("Board");
  await visitor.rig("nokia-joystick");
  const path = info.outputPath("steer.hex");
  dotcade("hex", await visitor.address(), "--rig", "nokia-joystick", "-o", path);
  expect(`${(await visitor.download("Download firmware")).bytes}`).toBe(readFileSync(path, "utf8"));

  await visitor.choose("My cartridge");
  await visitor.button("Add").click();
  await visitor.field("Game to add").selectOption("snake");
  await visitor.button("Add").click();
  await expect(visitor.page.locator("#board-problem")).toContainText("one kind at a time");
});
