// A run, passed on.

import { readFileSync } from "node:fs";
import { dotcade, expect, test, type Visitor } from "./support/visitor.ts";

async function challengeLink(visitor: Visitor) {
  await visitor.button("Challenge a friend").click();
  return visitor.page
    .getByRole("group", { name: "The challenge" })
    .getByLabel("Link", { exact: true })
    .inputValue();
}

test("a friend watches the run, then beats it from the same seed", async ({ visitor, arrive }) => {
  await visitor.open();
  await visitor.start();
  await visitor.pass(450);
  const opening = await visitor.lcd();
  await visitor.button("Reset").click();
  const score = await visitor.race(2);
  const link = await challengeLink(visitor);
  expect(dotcade("replay", link)).toContain(`\nScore ${score}\n`);

  const friend = await arrive();
  await friend.page.addInitScript(() => Object.assign(window, { seed: 99 }));
  await friend.open(link);
  await expect(friend.status).toContainText(`Can you beat ${score}?`);
  await friend.button("Watch").click();
  await friend.pass(450);
  expect(await friend.lcd()).toBe(opening);
  await friend.pass(60_000);
  await expect(friend.status).toHaveText(`Game over. Score ${score}. Your turn!`);
  expect(await friend.page.evaluate(() => localStorage.length)).toBe(0);

  await friend.start();
  await friend.pass(450);
  expect(await friend.lcd()).toBe(opening);
  await friend.button("Reset").click();
  await friend.race(score + 1);
  await expect(friend.status).toContainText(`You beat ${score}!`);
});

test("a challenge brings its display, controls, choices and pace", async ({ visitor, arrive }) => {
  await visitor.open("#canyon-run");
  await visitor.panel("Setup");
  await visitor.choose("Two buttons");
  await visitor.page.getByLabel("Slow motion").check();
  await visitor.choose("Nokia");
  await visitor.press("ArrowUp", "ArrowDown");
  await visitor.page.keyboard.down("ArrowDown");
  await visitor.pass(1400);
  await visitor.page.keyboard.up("ArrowDown");
  const opening = await visitor.lcd();
  await visitor.pass(120_000);

  const friend = await arrive();
  await friend.open(await challengeLink(visitor));
  await expect(friend.status).toHaveText(/Can you beat \d+ in slow motion\?/);
  await expect(friend.page.locator("#buttons")).toBeVisible();
  await friend.press("ArrowUp");
  expect(await friend.lcd()).toBe(opening);
  await friend.open("#snake");
  await expect(friend.page.locator("#stick")).toBeVisible();
});

test("the page's GIF is the command's", async ({ visitor }, info) => {
  await visitor.open();
  await visitor.race(1);
  dotcade("replay", await challengeLink(visitor), "--gif", info.outputPath("run.gif"));
  const gif = await visitor.download("Save the run as a GIF");
  expect(gif.name).toBe("space-race.gif");
  expect(gif.bytes.equals(readFileSync(info.outputPath("run.gif")))).toBe(true);
});

test("a challenge waits while another display is on show", async ({ visitor }) => {
  await visitor.open();
  const score = await visitor.race(1);
  await visitor.open(await challengeLink(visitor));
  await visitor.choose("16x2");
  await expect(visitor.status).toHaveText("The challenge waits until you switch back.");
  await visitor.button("Switch back").click();
  await expect(visitor.status).toContainText(`Can you beat ${score}?`);
});

test("a GIF shows its progress and can be cancelled, while the game goes on", async ({
  visitor,
}) => {
  const { page } = visitor;
  await visitor.open();
  await visitor.race(1);
  await challengeLink(visitor);
  await expect(page.locator("#run-summary")).toContainText("Score");
  // The other thread never starts, so this GIF is slow on any machine.
  await page.route("**/errands.js", () => {});
  await visitor.button("Save the run as a GIF").click();
  await expect(page.getByRole("progressbar", { name: "Making the GIF" })).toBeVisible();
  await expect(visitor.button("Cancel")).toBeFocused();
  await visitor.button("Reset").click();
  await expect(visitor.status).toContainText("Push any control");
  await visitor.button("Cancel").click();
  await expect(page.locator("#share-news")).toHaveText("The GIF was not saved.");

  await page.unroute("**/errands.js");
  expect((await visitor.download("Save the run as a GIF")).name).toBe("space-race.gif");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("it says so when the thread for GIFs and checks does not load", async ({ visitor }) => {
  await visitor.page.route("**/errands.js", (route) => route.abort());
  await visitor.open();
  await visitor.race(1);
  await challengeLink(visitor);
  await visitor.button("Save the run as a GIF").click();
  await expect(visitor.page.locator("#share-news")).toContainText("Could not make the GIF");
  await visitor.panel("Remix");
  await expect(visitor.page.locator("#verdict")).toContainText("The fairness check did not load");
  visitor.errors.length = 0;
});
