// Games in Python on the desk.

import { FLAPPY, openScript } from "./support/scripts.ts";
import { expect, test, type Visitor } from "./support/visitor.ts";

async function play(visitor: Visitor, text: string) {
  await openScript(visitor, text);
  await visitor.page.locator("#module").focus();
  await visitor.start();
}

test("keys, on-screen controls and a gamepad are held, and let go", async ({ visitor }) => {
  const { page } = visitor;
  await page.addInitScript(() => {
    // It was connected before the player of scripts came.
    navigator.getGamepads = () => {
      const pressed = document.body.dataset.pad === "down";
      return [{ axes: [], buttons: [{ pressed }] } as unknown as Gamepad];
    };
  });
  await play(
    visitor,
    `def update():
    game.score = 1 if held(BUTTON) else 0

def on_release(key):
    game.lives += 1
`,
  );
  const pad = (pad: string) =>
    page.evaluate((pad) => void Object.assign(document.body.dataset, { pad }), pad);
  await page.locator("#action button").hover();
  const ways = [
    [() => page.keyboard.down("Space"), () => page.keyboard.up("Space")],
    [() => page.mouse.down(), () => page.mouse.up()],
    [() => pad("down"), () => pad("up")],
  ] as const;
  for (const [releases, [down, up]] of ways.entries()) {
    await down();
    await visitor.pass(2000);
    await expect(visitor.status).toHaveText(`Playing. Score 1. Lives ${releases + 1}.`);
    await up();
    await visitor.pass(100);
    await expect(visitor.status).toHaveText(`Playing. Score 0. Lives ${releases + 2}.`);
  }
});

test("a display that is too small cannot be chosen, and says why", async ({ visitor }) => {
  await openScript(visitor, FLAPPY);
  const lcd = visitor.page.getByRole("radio", { name: "16x2", exact: true });
  await expect(lcd).toBeDisabled();
  await expect(visitor.page.locator("#unfit")).toContainText("the 16x2 (80 x 16) is too small");
  await visitor.choose("OLED");
  await visitor.panel("Board");
  await visitor.rig("i2c-joystick");
  await expect(visitor.page.locator("#stage")).toHaveAttribute("data-display", "oled");
  await expect(visitor.page.locator("#board-problem")).toContainText("too small");
  await expect(visitor.button("Download firmware")).toBeDisabled();

  await visitor.open("#snake");
  await expect(lcd).toBeEnabled();
  await expect(visitor.page.locator("#unfit")).toBeEmpty();
});

test("it is heard, and what it prints is in the serial monitor", async ({ visitor }) => {
  await visitor.page.addInitScript(() => {
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, at) {
      if (value > 1) document.body.dataset.heard = `${Math.round(value / 10) * 10}`;
      return set.call(this, value, at);
    };
  });
  await play(visitor, 'def on_press(key):\n    play("A3:8")\n    print("<i>key", key)\n');
  await visitor.press("ArrowLeft");
  await expect(visitor.page.locator("body")).toHaveAttribute("data-heard", "220");
  await expect(visitor.status).toHaveText("Playing.");
  await visitor.panel("Setup");
  await expect(visitor.page.locator("#serial-log")).toContainText("<i>key 4\n");
});

test("where less is better, the lowest win is the record", async ({ visitor }) => {
  const golf = `LESS_IS_BETTER = True
def on_press(key):
    game.score += 1
    if key == UP:
        game.win()
    if key == DOWN:
        game.lose()
`;
  await openScript(visitor, golf);
  const round = async (...keys: string[]) => {
    await visitor.button("Reset").click();
    await visitor.start();
    await visitor.press(...keys);
  };
  await round("ArrowDown");
  await expect(visitor.status).toHaveText("Game over. Score 1.");
  await round("ArrowLeft", "ArrowLeft", "ArrowUp");
  await expect(visitor.status).toHaveText("You win! Score 3. New record!");
  await round("ArrowLeft", "ArrowUp");
  await expect(visitor.status).toHaveText("You win! Score 2. New record!");
  await round("ArrowLeft", "ArrowLeft", "ArrowUp");
  await expect(visitor.status).toHaveText("You win! Score 3. Best 2.");
  await visitor.reload();
  await expect(visitor.status).toContainText("Best 2.");
  await expect(visitor.page.locator("#records")).toHaveText("Records: 2 (Nokia)");
});

test("a mistake in play is explained beside the screen until the next run", async ({ visitor }) => {
  await play(visitor, "row = [1, 2]\ndef on_press(key):\n    print(row[key])\n");
  await visitor.press("ArrowRight");
  const stopped = visitor.page.locator("#stopped");
  await expect(stopped.locator("p")).toContainText("Line 3: There is no item in that place.");
  await expect(stopped.locator("pre")).toHaveText("print(row[key])");
  await expect(visitor.status).toHaveText("A mistake stopped the game.");
  await expect(visitor.button("Challenge a friend")).toBeHidden();
  await visitor.button("Reset").click();
  await expect(stopped).toBeEmpty();
});

test("an endless loop is stopped, even one that prints", async ({ arrive }) => {
  for (const body of ["pass", 'print("again and again")']) {
    const visitor = await arrive({ clock: "real" });
    await visitor.open();
    await visitor.panel("My games");
    await visitor.field("Link or code").fill(`while True:\n    ${body}`);
    await visitor.button("Open").click();
    await expect(visitor.title).toHaveText("Untitled");
    await visitor.panel("Setup");
    await visitor.page.locator("#lcd").click({ timeout: 5000 });
    await expect(visitor.page.locator("#stopped")).toContainText("This loop goes on too long");
  }
});
