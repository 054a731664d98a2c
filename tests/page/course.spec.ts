// Learn Python and the help. The host tests try more answers, and run every example.

import { readFileSync } from "node:fs";
import { audit } from "./support/audit.ts";
import { editor, textInEditor } from "./support/scripts.ts";
import { expect, PHONE, test, type Visitor } from "./support/visitor.ts";

type Answer = [string, string][];
const MISSIONS: Record<string, { right: Answer[]; wrong: Answer[] }[]> = JSON.parse(
  readFileSync("tests/answers/missions.json", "utf8"),
);

const edited = (text: string, answer: Answer = []) =>
  answer.reduce((all, [old, fresh]) => (old ? all.replace(old, fresh) : `${all}${fresh}\n`), text);

async function paste(visitor: Visitor, text: string) {
  await editor(visitor).press("Control+a");
  await editor(visitor).evaluate((code, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    code.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, text);
}

async function openFirstMission(visitor: Visitor) {
  await visitor.button("Learn Python").click();
  await visitor.page.getByRole("button", { name: /^1\. Draw your ship/ }).click();
  await expect(editor(visitor)).toContainText("My Ship");
}

test("each mission is solved in two ways, and failed by a wrong answer", async ({ visitor }) => {
  test.slow();
  const { page } = visitor;
  const [go, result] = [page.locator("#mission-go"), page.locator("#mission-result")];
  await visitor.open();
  await openFirstMission(visitor);
  for (const [place, steps] of Object.values(MISSIONS).entries()) {
    await expect(page.locator("#mission summary")).toContainText(`Mission ${place + 1}:`);
    let text = await textInEditor(visitor);
    for (const { right, wrong } of steps) {
      const tries = [
        [wrong[0], /^Not yet/],
        [right[1], /^Well done/],
        [right[0], /^Well done/],
      ] as const;
      for (const [answer, verdict] of tries) {
        await paste(visitor, edited(text, answer));
        await expect(result).toBeEmpty();
        await go.press("Enter");
        await expect(result).toHaveText(verdict);
      }
      text = edited(text, right[0]);
      await go.press("Enter");
    }
  }
  await expect(page.getByRole("dialog")).toContainText("You have done them all");
  await visitor.reload();
  await visitor.panel("Remix");
  await visitor.button("Missions").click();
  await expect(page.getByText("✓ Done")).toHaveCount(9);
});

async function openStep(visitor: Visitor, mission: number, step: number) {
  await visitor.open();
  await visitor.panel("Games");
  await visitor.button("Learn Python").click();
  await visitor.page.getByRole("button", { name: new RegExp(`^${mission}\\. `) }).click();
  await visitor.button(`Step ${step}`).click();
}

const line = (visitor: Visitor, text: string) =>
  visitor.page.locator(".cm-line", { hasText: text });

for (const [device, options, lines] of [
  ["a Chromebook", { viewport: { width: 1366, height: 650 } }, 10],
  ["a phone", { ...PHONE, viewport: { width: 390, height: 844 } }, 15],
  ["a small phone", PHONE, 8],
] as const)
  test(`on ${device}, the line to work on stays in sight, among ${lines} or more`, async ({
    arrive,
  }) => {
    const visitor = await arrive({ ...options, clock: "real" });
    await openStep(visitor, 8, 2);
    await expect(line(visitor, "thing.vy = 20")).toBeInViewport({ ratio: 0.9 });
    await editor(visitor).focus();
    await visitor.page.keyboard.insertText("drop(STAR)");
    await visitor.button("Hint").click();
    await visitor.button("Check").click();
    await expect(visitor.page.locator("#mission-result")).toBeInViewport({ ratio: 0.9 });
    await expect(line(visitor, "drop(STAR)")).toBeInViewport({ ratio: 0.9 });
    const [room, one] = await Promise.all(
      [visitor.page.locator("code-editor"), line(visitor, "drop(STAR)")].map((it) =>
        it.evaluate((it) => it.getBoundingClientRect().height),
      ),
    );
    expect(Number(room) / Number(one)).toBeGreaterThanOrEqual(lines);
  });

test("a slow computer keeps the caret where the step put it, until a tap moves it", async ({
  arrive,
}) => {
  const visitor = await arrive({ hasTouch: true, clock: "real" });
  const { page } = visitor;
  await openStep(visitor, 8, 2);
  await expect(line(visitor, "thing.vy = 20")).toBeInViewport();
  await editor(visitor).evaluate((code) => {
    code.focus();
    for (const end = Date.now() + 300; Date.now() < end; );
  });
  await page.keyboard.insertText("drop(STAR)");
  await expect(line(visitor, "drop(STAR)")).toHaveText("drop(STAR)");
  await visitor.button("Hint").tap();
  await line(visitor, "thing.vy = 20").tap();
  await page.keyboard.insertText("5");
  await expect(line(visitor, "thing.vy")).toHaveText("thing.vy = 205");
});

test("text off the screen and a title that is cut each get a remark", async ({ arrive }) => {
  const visitor = await arrive({ clock: "real" });
  const remark = visitor.page.getByRole("note");
  await openStep(visitor, 1, 3);
  await paste(visitor, 'text(0, 60, "<b>Comet")\n');
  await expect(remark).toContainText("The text “<b>Comet” is off the screen.");
  await audit(visitor, "a remark");
  await paste(visitor, 'TITLE = "The Great Space Adventure"\n');
  await expect(remark).toContainText("The title is cut to “The Great Space”.");
  await paste(visitor, 'TITLE = "Space"\ntext(0, 16, "Comet")\n');
  await expect(remark).toBeHidden();
});

test("offline, an example runs and leads back to the pupil's text", async ({ arrive }) => {
  const visitor = await arrive({ clock: "real", serviceWorkers: "allow" });
  const { page } = visitor;
  await visitor.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.reload();

  await visitor.button("Help").click();
  await visitor.button("Run").first().click();
  await expect(visitor.title).toHaveText("Star Catcher");
  await visitor.button("Change it").click();
  await visitor.button("Back to Space Race").click();
  await expect(visitor.title).toHaveText("Space Race");

  await visitor.panel("Games");
  await openFirstMission(visitor);
  const unfinished = `${await textInEditor(visitor)}text(0, 16, "Com\n`;
  await paste(visitor, unfinished);
  await visitor.button("Check").click();
  await visitor.button("Hint").click();
  await expect(page.locator("#mission-result")).toContainText("Line 12 has a mistake");
  await audit(visitor, "a mission");

  await visitor.button("Help").click();
  await visitor.choose("Board");
  await expect(page.getByText("The 16x2 is lit but empty")).toBeVisible();
  await audit(visitor, "the help on boards");
  await visitor.field("Search the help").fill("sorted");
  await visitor.button("Run").click();
  await expect(page.locator("#example-tools samp")).toHaveText("[1, 2, 3]");
  await audit(visitor, "an example");

  await page.locator("#help-close").click();
  await expect.poll(() => textInEditor(visitor)).toBe(unfinished);
  await visitor.button("Missions").click();
  await audit(visitor, "the missions");
});
