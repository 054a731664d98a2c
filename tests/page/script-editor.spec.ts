// The code editor, and the run beside it.

import { readFileSync } from "node:fs";
import { audit } from "./support/audit.ts";
import { editor, textInEditor, write } from "./support/scripts.ts";
import { expect, PHONE, test } from "./support/visitor.ts";

const CHROMEBOOK = { viewport: { width: 1366, height: 650 } };
const WALK = `dot = spawn(block(2, 2), 10, 20)
steps = []
def on_press(key):
    steps.append(key)
    print("key", key)
def update():
    dot.steer(30)
`;

test("by keyboard alone it completes, explains, mends and undoes", async ({ arrive }) => {
  const visitor = await arrive({ ...CHROMEBOOK, clock: "real" });
  const { page } = visitor;
  await visitor.open("#flappy-bat");
  await write(visitor, 'TITLE = "Zoë 😀"\n');
  expect((await page.locator("#code").boundingBox())?.height).toBeGreaterThan(450);

  await page.keyboard.type("game.sco");
  await expect(page.getByRole("option")).toHaveText(["score"]);
  await expect(async () => {
    await visitor.press("Tab");
    await expect(page.locator("#advice-words")).toContainText("The points so far", {
      timeout: 500,
    });
  }).toPass();
  await page.keyboard.type(" = randint(1, 6)");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("randint");
  await expect(page.locator("#advice-spoken")).toContainText("Line 2: To use randint");
  await audit(visitor, "a mistake in the code");
  await visitor.press("Control+.");
  await expect(page.locator("#advice-spoken")).toHaveText("No mistakes.");
  await expect(visitor.status).toContainText(/^Playing. Score [1-6]/);
  await visitor.press("Control+z");
  expect(await textInEditor(visitor)).toBe('TITLE = "Zoë 😀"\ngame.score = randint(1, 6)');

  await page.locator(".cm-line").getByText("randint").hover();
  await expect(page.locator(".cm-tooltip-hover")).toContainText("Both can come up");
  await visitor.press("Escape");
  await expect(page.locator("#module")).toBeFocused();
});

test("the manual's first game comes out as printed when it is typed key by key", async ({
  arrive,
}) => {
  const visitor = await arrive({ clock: "real" });
  const [, game = ""] = readFileSync("docs/start.md", "utf8").match(/```python\n(.*?)\n```/s) ?? [];
  const text = `"""Left and right move."""\n${game}`;
  await visitor.open("#flappy-bat");
  await write(visitor, " ");
  await visitor.press("Backspace");
  await visitor.page.keyboard.type(text.replace(/^ +/gm, ""));
  expect(await textInEditor(visitor)).toBe(text);
});

test("a run is paused, stepped and dragged back, and goes on after an edit", async ({ arrive }) => {
  const visitor = await arrive(CHROMEBOOK);
  const { page } = visitor;
  const [values, printed] = [page.locator("#live-variables"), page.locator("#live-printed")];
  const x = page.locator("#live-actors td").nth(1);
  await visitor.open("#flappy-bat");
  await write(visitor, WALK);
  await visitor.press("Escape");
  await visitor.pass(1000);
  await page.keyboard.down("ArrowRight");
  await visitor.pass(1000);
  await page.keyboard.up("ArrowRight");
  await visitor.pass(1000);
  await visitor.button("Pause the run").click();
  await visitor.pass(5000);
  await expect(page.locator("#live-time")).toHaveText("3.00 s");
  await expect(printed).toHaveText("key 8\n");
  const end = await visitor.lcd();

  await visitor.field("Moment").fill("15");
  await expect(values).toContainText("steps[]");
  await expect(printed).toBeHidden();
  await visitor.field("Moment").fill("45");
  await expect(x).toHaveText("24.0");
  await visitor.button("On a frame").click();
  await expect(x).toHaveText("25.0");
  expect(await visitor.lcd()).not.toBe(end);

  await write(visitor, WALK.replace("30", "60"));
  await visitor.pass(300);
  await expect(x).toHaveText("40.0");
  await write(visitor, WALK.replace("steps.append(key)", "steps[key] = 1"));
  await visitor.pass(300);
  await expect(page.locator(".cm-lintRange-error")).toHaveText("steps[key] = 1");
  await expect(page.locator("#advice-words")).toContainText("Here steps is [], key is 8.");
  await write(visitor, WALK);
  await visitor.button("Play the run").click();
  await visitor.pass(3000);
  expect(await visitor.lcd()).toBe(end);
  await expect(page.locator("#gauges span")).toHaveText([
    /^[1-9]\d?%$/,
    /^[1-9]\d?%$/,
    /^[12]\d%$/,
  ]);
});

test("a run that was changed on its way sets no record, and the next one does", async ({
  visitor,
}) => {
  await visitor.open("#flappy-bat");
  await write(visitor, "def on_press(key):\n    game.score += 1\n    game.win()\n");
  await visitor.press("Escape", "Space");
  await expect(visitor.status).toHaveText("You win! Score 1.");
  await visitor.pass(10_000);
  await visitor.press("Space", "Space");
  await expect(visitor.status).toHaveText("You win! Score 1. New record!");
});

test("a click in the code opens its picture, and one undo covers both", async ({ visitor }) => {
  const text = 'ROCK = picture("""\n..\n..\n""")\nspawn(ROCK, 0, 0)\n';
  await visitor.open("#flappy-bat");
  await write(visitor, text);
  const blank = await visitor.lcd();
  await visitor.page.locator("[data-opens=Draw]").click();
  await visitor.page.locator("#pad").click({ position: { x: 15, y: 15 } });
  expect(await visitor.lcd()).not.toBe(blank);
  await visitor.choose("Code");
  expect(await textInEditor(visitor)).toBe(text.replace("..", "#."));
  await editor(visitor).press("Control+z");
  expect([await textInEditor(visitor), await visitor.lcd()]).toEqual([text, blank]);
});

test("a text with a mistake outlasts a reload, and its link asks for help", async ({ arrive }) => {
  const [pupil, teacher] = [await arrive(), await arrive(PHONE)];
  const text = 'TITLE = "Stuck"\nif game.score\n    pass\n';
  await pupil.open("#flappy-bat");
  await write(pupil, text);
  await pupil.reload();
  await expect(editor(pupil)).toContainText("if game.score");
  await expect(pupil.title).toHaveText("Flappy Bat");
  expect(`${(await pupil.download("Save Python")).bytes}`).toBe(text);
  await pupil.panel("Share");
  await expect(pupil.page.locator("#adaptations")).toContainText("Line 2 has a mistake");

  await teacher.open(await pupil.page.locator("#game-offer .link").inputValue());
  await expect(teacher.title).toHaveText("Stuck");
  await teacher.button("Add :").tap();
  expect(await textInEditor(teacher)).toBe(text.replace("score", "score:"));
});

test("the editor loads only when opened, and is kept for use offline", async ({ arrive }) => {
  const visitor = await arrive({ clock: "real", serviceWorkers: "allow" });
  const { page } = visitor;
  await visitor.open("#flappy-bat");
  await visitor.panel("Remix");
  expect(await page.evaluate(() => customElements.get("code-editor"))).toBeUndefined();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await visitor.choose("Code");
  await expect(editor(visitor)).toContainText("Flappy Bat");
});

for (const [name, device] of Object.entries({
  Chromebook: CHROMEBOOK,
  "phone in the dark": { ...PHONE, colorScheme: "dark" },
} as const)) {
  test(`every tab passes the audit on a ${name}`, async ({ arrive }) => {
    const visitor = await arrive({ ...device, clock: "real" });
    await visitor.open("#cliff-walk");
    await visitor.panel("Remix");
    await visitor.button("On a frame").click();
    for (const tab of await visitor.page.locator("#sheets label:visible").allInnerTexts()) {
      await visitor.choose(tab);
      if (tab === "Code") await expect(editor(visitor)).toBeVisible();
      await audit(visitor, tab);
    }
    await visitor.button("New game").click();
    await audit(visitor, "New game");
  });
}
