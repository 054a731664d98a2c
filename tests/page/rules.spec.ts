// The editor: rules, words, levels, tunes and undo.

import { dotcade, expect, linkTo, test } from "./support/visitor.ts";

test("a few rules come first, and all that apply are there, in everyday words", async ({
  visitor,
}) => {
  await visitor.open();
  await visitor.remix("Rules");
  const shown = visitor.page.locator("[data-rule]:visible");
  await expect(shown).toHaveCount(6);
  await visitor.page.getByText("More rules").click();
  const inUse = dotcade("show", "space-race").split("words.")[0] ?? "";
  const keys = [...inUse.matchAll(/^# .*\n(\w+) = \S+ # /gm)].map(([, key]) => key);
  expect(keys.length).toBeGreaterThan(20);
  const offered = await shown.evaluateAll((rows) => rows.map((row) => row.dataset.rule));
  expect(offered.sort()).toEqual(keys.sort());
  expect((await shown.allInnerTexts()).join()).not.toMatch(/spawner|stride|bob|throw|_/i);

  await visitor.field("Kind of game").selectOption("Snake");
  await expect(visitor.field("Lanes")).toBeHidden();
  await expect(visitor.field("Growth for each fruit")).toBeVisible();
});

test("what differs from the original is marked, with a way back, even after a reload", async ({
  visitor,
}) => {
  await visitor.open("#starship-plus");
  await visitor.remix("Rules");
  await visitor.field("Lives").fill("5");
  await visitor.field("Gun").uncheck();
  await visitor.reload();
  await visitor.remix("Rules");
  await expect(visitor.page.locator("[data-rule][data-changed] > label")).toHaveText([
    "Lives",
    "Gun",
  ]);
  await visitor.button("Back to 3").click();
  await visitor.button("Back to on").click();
  expect(await visitor.address()).toMatch(/#starship-plus$/);
});

test("after any edit, either the arrows play or the screen says how to play", async ({
  visitor,
}) => {
  const { page } = visitor;
  await visitor.open();
  await visitor.allRules();
  const [field, menu] = [visitor.field("Fastest step"), visitor.field("Gets faster")];
  const typed = async (number: string, key: string) => {
    await field.fill(number);
    await expect(visitor.status).toHaveText("Autopilot. To play, tap the screen or press Esc.");
    await field.press(key);
  };
  for (const edit of [
    () => page.locator("#rule-fastest_ms + input").click({ position: { x: 8, y: 8 } }),
    () => typed("55", "Enter"),
    () => typed("66", "Escape"),
    () => menu.click().then(() => visitor.press("ArrowDown", "Enter")),
    () =>
      visitor
        .choose("Pictures")
        .then(() => page.locator("#pad").click({ position: { x: 9, y: 9 } })),
  ]) {
    await edit();
    await expect(visitor.status).toHaveText("Autopilot. Push any control to play.");
    const game = await visitor.address();
    await visitor.press("ArrowUp", "ArrowDown");
    await expect(visitor.status).toContainText("Playing");
    expect(await visitor.address()).toBe(game);
  }
});

test("a changed rule shows at once in the game, the plot and the verdict", async ({ visitor }) => {
  const { page } = visitor;
  await visitor.open();
  await visitor.allRules();
  await visitor.pass(400);
  await expect(page.locator("#verdict")).toHaveText(/^Fair\./);
  await expect(page.locator("#plot")).toContainText(
    "10.0 steps a second, rising to 14.3 at 31 points",
  );
  const [title, line] = [await visitor.lcd(), await page.locator("#plot path").getAttribute("d")];

  await visitor.field("Fastest step").fill("20");
  await visitor.field("Time to dodge").fill("50");
  await visitor.field("Enemies come").selectOption("Here and there");
  await expect(visitor.status).toContainText("Autopilot");
  const playing = await visitor.lcd();
  await visitor.pass(1500);
  expect(new Set([title, playing, await visitor.lcd()]).size).toBe(3);
  await expect(page.locator("#plot")).toContainText("rising to 50.0 at 81 points");
  await expect(page.locator("#plot path")).not.toHaveAttribute("d", line ?? "");
  await expect(page.locator("#verdict")).toContainText("tight.");
  expect(dotcade("check", await visitor.address())).toContain(
    (await page.locator("#verdict").innerText()).slice(1),
  );

  await page.locator("#lcd").click();
  await expect(visitor.status).toHaveText("Playing. Score 0.");
});

test("sliders, switches and the home display work, and a bad number changes nothing", async ({
  visitor,
}) => {
  const { page } = visitor;
  await visitor.open();
  await visitor.allRules();
  await page.locator("[data-rule=step_ms] [type=range]").fill("100");
  await visitor.field("Gun").check();
  await visitor.field("Opens on").selectOption("16x2");
  await expect(page.getByRole("radio", { name: "16x2", exact: true })).toBeChecked();
  await visitor.field("Lives").fill("3");
  await visitor.field("Lives").blur();
  await visitor.field("Lives").clear();
  await visitor.field("Lives").pressSequentially("10");
  await expect(page.getByText("This must be 1 to 9. It is still 3.")).toBeVisible();
  const toml = await visitor.toml();
  for (const line of ["step_ms = 2000", "gun = true", 'display = "16x2"', "lives = 3"])
    expect(toml).toContain(`\n${line} `);
});

test("accents are dropped, and a character that the LCD lacks is pointed out", async ({
  visitor,
}) => {
  await visitor.open();
  await visitor.remix("Words");
  const field = visitor.page.getByLabel("When the game is lost");
  await field.fill("It’s caf");
  await field.pressSequentially("é");
  await expect(field).toHaveAccessibleDescription("The LCD shows this as “It's cafe”.");
  await field.pressSequentially("☕");
  await expect(field).toHaveAccessibleDescription("The LCD cannot show “☕”, so it is left out.");
  expect(await visitor.toml()).toContain(`words.game_over = "It's cafe"`);
});

test("a course is drawn, lengthened, and judged", async ({ visitor }) => {
  const { page } = visitor;
  await visitor.open("#dodger");
  await visitor.remix("Level");
  await visitor.button("Draw my own course").click();
  const before = (await visitor.toml()).match(/^course = '''\n(.*)/m)?.[1] ?? "";
  await page.getByLabel("Length in columns").clear();
  await page.getByLabel("Length in columns").pressSequentially("100");
  expect(await visitor.toml()).toContain(`course = '''\n${before}\n`);
  await page.getByLabel("Length in columns").clear();
  await page.getByLabel("Length in columns").pressSequentially("40");
  await visitor.choose("33–40");
  await page.locator("#pad").focus();
  await visitor.press("Space", "ArrowDown", "Space");
  expect(await visitor.toml()).toContain(`course = '''\n${before.padEnd(32, ".")}#.......\n`);
  await expect(page.locator("#verdict")).toHaveText(/^Impassable.*column 33/);
  await expect(page.locator("#pad .blamed")).toHaveAttribute("d", /^M0 0h[^M]*M0 1h[^M]*$/);
});

test("the pad has no row for a lane that has gone", async ({ visitor }) => {
  await visitor.open("#slalom");
  await visitor.allRules();
  await visitor.field("Lanes").fill("2");
  await visitor.choose("Level");
  await expect(visitor.page.locator("#pad svg")).toHaveAttribute("viewBox", /16.1 2.1$/);
  await expect(visitor.page.locator("#verdict")).toContainText("below lane 2 are left out");
});

test("a maze's warning names the cell that the pad marks, on the 16x2 too", async ({ visitor }) => {
  const { page } = visitor;
  await visitor.open(linkTo("base = 'pocket-snake'\nwrap = false", visitor.host.url));
  await visitor.remix("Level");
  await visitor.button("Clear").click();
  // Three walls, round a cell at the foot of the 16x2's field.
  await page.locator("#pad").focus();
  const go = (key: string, times: number) => visitor.press(...Array<string>(times).fill(key));
  await go("ArrowRight", 11);
  await go("ArrowDown", 3);
  await visitor.press(
    "Space",
    "ArrowRight",
    "ArrowUp",
    "Space",
    "ArrowRight",
    "ArrowDown",
    "Space",
  );
  await visitor.pass(400);
  await expect(page.locator("#verdict")).toContainText("column 13, row 4 of 16 x 4");
  await expect(page.locator("#pad .unlit")).toHaveAttribute("d", /^M0 0h([^M]*M){63}15 3h[^M]*$/);
  await expect(page.locator("#pad .blamed")).toHaveAttribute("d", /^M12 3h[^M]*$/);
});

test("a maze is drawn, but never over the snake", async ({ visitor }) => {
  await visitor.open("#snake");
  await visitor.remix("Level");
  await visitor.choose("Fill");
  await visitor.page.locator("#pad").click({ position: { x: 20, y: 20 } });
  expect(await visitor.toml()).toContain(`${"#".repeat(27)}\n#######.......#############\n`);
  await expect(visitor.page.locator("#verdict")).toContainText("Impassable");
});

test("the pad says when the 16x2 plays another maze, and Board when its rig cannot play this one", async ({
  visitor,
}) => {
  const { page } = visitor;
  await visitor.open("#snake-maze");
  await visitor.remix("Level");
  await visitor.choose("16x2");
  await expect(page.locator("#maze-too-large")).toBeVisible();
  await visitor.button("Invert").click();
  await visitor.panel("Board");
  await visitor.rig("nokia-joystick");
  await visitor.pass(400);
  await expect(page.locator("#rig-verdict")).toContainText("on this rig's Nokia. Impassable");
});

test("typing who made the game leaves a paused run to go on", async ({ visitor }) => {
  await visitor.open("#dodger");
  await visitor.remix("Words");
  await visitor.page.locator("#lcd").click();
  await visitor.press("p");
  await visitor.field("Made by").pressSequentially("Zoë");
  await expect(visitor.page.locator("#author")).toHaveText("Zoë");
  await expect(visitor.status).toHaveText("Paused.");
});

test("a tune is played in, typed, and heard", async ({ visitor }) => {
  const { page } = visitor;
  await page.addInitScript(() => {
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, at) {
      if (value > 1)
        document.body.dataset.heard = `${document.body.dataset.heard} ${Math.round(value / 10) * 10}`;
      return set.call(this, value, at);
    };
  });
  await visitor.open();
  await visitor.remix("Tunes");
  await visitor.choose("Win");
  for (const name of ["Clear", "A", "Add a rest", "C#", "G", "Remove last"])
    await visitor.button(name).click();
  const notes = page.getByLabel("Notes");
  await expect(notes).toHaveValue("A5 - C#5");
  await notes.fill("A3 A4:8 H9");
  await expect(notes).toHaveAccessibleDescription(/bad note at place 3/);
  await notes.fill("A3 A4:8");
  await visitor.button("Listen").click();
  await expect(page.locator("body")).toHaveAttribute("data-heard", / 220 440$/);
  expect(await visitor.toml()).toContain('tune.win = "A3 A4:8"');
});

test("undo and redo go through every kind of change, a gesture at a time", async ({ visitor }) => {
  const { page } = visitor;
  await visitor.open("#space-race");
  await visitor.remix("Pictures");
  await expect(visitor.button("Undo")).toBeDisabled();
  const states = [await visitor.toml()];
  for (const change of [
    () => page.getByLabel("Title", { exact: true }).pressSequentially(" II"),
    () =>
      page.locator("#pad").dragTo(page.locator("#pad"), {
        sourcePosition: { x: 9, y: 9 },
        targetPosition: { x: 9, y: 150 },
      }),
    () => visitor.choose("Rules").then(() => visitor.field("Lives").fill("3")),
    () => visitor.choose("Tunes").then(() => visitor.button("D").click()),
  ]) {
    await change();
    states.push(await visitor.toml());
  }
  expect(new Set(states).size).toBe(5);
  for (const state of states.slice(0, -1).reverse()) {
    await visitor.press("Control+z");
    expect(await visitor.toml()).toBe(state);
  }
  await expect(page.getByLabel("Title", { exact: true })).toHaveValue("Space Race");
  for (const state of states.slice(1)) {
    await visitor.button("Redo").click();
    expect(await visitor.toml()).toBe(state);
  }
});

test("an author and a line on how to play go with the link, as text", async ({
  visitor,
  arrive,
}) => {
  await visitor.open();
  await visitor.remix("Words");
  await visitor.field("Made by").pressSequentially("Zoë <b> ");
  await visitor.field("How to play").pressSequentially("Keep the cat dry ☂");
  const friend = await arrive();
  await friend.open(await visitor.address());
  await expect(friend.page.locator("#author")).toHaveText("Zoë <b>");
  await expect(friend.page.locator("#how-to-play")).toHaveText("Keep the cat dry ☂");
  await visitor.button("Back to none").last().click();
  await expect(visitor.page.locator("#how-to-play")).toContainText("Left and right steer.");
});
