// The editor: rules, words, levels, tunes and undo.

import { dotcade, expect, test } from "./support/visitor.ts";

test("each rule that applies has its help and range, and the rest are out of the way", async ({
  visitor,
}) => {
  await visitor.open();
  await visitor.remix("Rules");
  const shown = () => visitor.page.locator("[data-rule]:visible small").allInnerTexts();
  const inUse = dotcade("show", "space-race").split("words.")[0] ?? "";
  const declared = [...inUse.matchAll(/^# (.*)\n\w+ = \S+ # (.*)$/gm)];
  expect(declared.length).toBeGreaterThan(20);
  expect(await shown()).toEqual(
    declared.map(([, help, range = ""]) => (/^\d/.test(range) ? `${help} ${range}.` : help)),
  );

  await visitor.page.getByLabel("Engine").selectOption("Snake");
  await expect(visitor.page.getByLabel("Lanes", { exact: true })).toBeHidden();
  await expect(visitor.page.getByLabel("Growth")).toBeVisible();
});

test("after a slider, or a number and Enter, the arrows play the game", async ({ visitor }) => {
  await visitor.open();
  await visitor.remix("Rules");
  const field = visitor.page.getByLabel("Fastest");
  for (const edit of [
    () => visitor.page.locator("#rule-fastest_ms + input").click({ position: { x: 8, y: 8 } }),
    () => field.fill("55").then(() => field.press("Enter")),
  ]) {
    await edit();
    await visitor.pass(10);
    await expect(visitor.status).toContainText("Autopilot");
    const value = await field.inputValue();
    await visitor.press("ArrowUp");
    await expect(visitor.status).toContainText("Playing");
    await expect(field).toHaveValue(value);
  }
});

test("a changed rule shows at once in the game, the plot and the verdict", async ({ visitor }) => {
  const { page } = visitor;
  await visitor.open();
  await visitor.remix("Rules");
  await visitor.pass(10);
  await expect(page.locator("#verdict")).toHaveText(/^Fair\./);
  await expect(page.locator("#plot")).toContainText(
    "10.0 steps a second, rising to 14.3 at 31 points",
  );
  const [title, line] = [await visitor.lcd(), await page.locator("#plot path").getAttribute("d")];

  await page.getByLabel("Fastest").fill("20");
  await page.getByLabel("Room").fill("50");
  await page.getByLabel("Spawner").selectOption("Scatter");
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
  await visitor.remix("Rules");
  await page.locator("[data-rule=step_ms] [type=range]").fill("100");
  await page.getByLabel("Gun").check();
  await page.getByRole("combobox", { name: "Display" }).selectOption("16x2");
  await expect(page.getByRole("radio", { name: "16x2" })).toBeChecked();
  await page.getByLabel("Lives").fill("12");
  await expect(page.getByText("This must be 1 to 9.")).toBeVisible();
  const toml = await visitor.toml();
  for (const line of ["step_ms = 2000", "gun = true", 'display = "16x2"', "lives = 1"])
    expect(toml).toContain(`\n${line} `);
});

test("a character that the LCD lacks is pointed out as it is typed", async ({ visitor }) => {
  await visitor.open();
  await visitor.remix("Words");
  const field = visitor.page.getByLabel("When the game is lost");
  await field.fill("It’s caf");
  await field.pressSequentially("é");
  await expect(field).toHaveAccessibleDescription("The LCD cannot show “é”, so it is left out.");
  await visitor.press("Backspace", "e");
  await expect(field).toHaveAccessibleDescription("");
  expect(await visitor.toml()).toContain(`words.game_over = "It's cafe"`);

  await visitor.page.getByLabel("Title", { exact: true }).fill("");
  await expect(visitor.page.locator("#verdict")).toHaveText(
    "Not playable yet: the title is empty.",
  );
  await expect(visitor.title).toHaveText("Space Race");
});

test("a course is drawn, lengthened, and judged", async ({ visitor }) => {
  const { page } = visitor;
  await visitor.open("#dodger");
  await visitor.remix("Level");
  await visitor.button("Draw my own course").click();
  const before = (await visitor.toml()).match(/^course = '''\n(.*)/m)?.[1] ?? "";
  await page.getByLabel("Length in columns").clear();
  await page.getByLabel("Length in columns").pressSequentially("40");
  await visitor.choose("33–48");
  await page.locator("#pad").focus();
  await visitor.press("Space", "ArrowDown", "Space");
  expect(await visitor.toml()).toContain(`course = '''\n${before.padEnd(32, ".")}#.......\n`);
  await expect(page.locator("#verdict")).toHaveText(
    "Impassable: no ship gets past column 33 of the course.",
  );
});

test("a maze is drawn, but never over the snake", async ({ visitor }) => {
  await visitor.open("#snake");
  await visitor.remix("Level");
  await visitor.choose("Fill");
  await visitor.page.locator("#pad").click({ position: { x: 20, y: 20 } });
  expect(await visitor.toml()).toContain(`${"#".repeat(27)}\n#######.......#############\n`);
  await expect(visitor.page.locator("#verdict")).toContainText("Impassable");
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
    () => visitor.choose("Rules").then(() => page.getByLabel("Lives").fill("3")),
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
