import type { Locator } from "@playwright/test";
import { expect, PHONE, test, type Visitor } from "./support/visitor.ts";

/** The screen at the start of a fresh run, once `act` is done. */
async function after(visitor: Visitor, act: () => Promise<unknown>) {
  await visitor.button("Reset").click();
  await visitor.press("ArrowDown");
  await act();
  return visitor.lcd();
}

/** The screens that the arrow keys give in Space Race. */
async function references(visitor: Visitor) {
  await visitor.open();
  const still = await after(visitor, async () => {});
  const left = await after(visitor, () => visitor.press("ArrowLeft"));
  const right = await after(visitor, () => visitor.press("ArrowRight"));
  expect(new Set([still, left, right]).size).toBe(3);
  return { still, left, right };
}

/** A point of `part`, in shares of its width and height. */
async function at(part: Locator, across = 0.5, down = 0.5) {
  const box = await part.boundingBox();
  if (!box) throw new Error("the part is not on screen");
  return { x: box.x + across * box.width, y: box.y + down * box.height };
}

/** Real touches, through the browser's input pipeline. */
async function fingers({ page }: Visitor) {
  const session = await page.context().newCDPSession(page);
  type Phase = "touchStart" | "touchMove" | "touchEnd" | "touchCancel";
  return (type: Phase, ...points: { x: number; y: number }[]) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}

const held = ({ page }: Visitor) =>
  expect.poll(async () => (await page.locator("#stage").getAttribute("data-down"))?.trim());

test("keys count by their place, and a tap shorter than a frame counts", async ({ visitor }) => {
  const { left } = await references(visitor);
  const azerty = async () => {
    for (const type of ["keydown", "keyup"])
      await visitor.page.dispatchEvent("body", type, { code: "KeyA", key: "q" });
  };
  expect(await after(visitor, azerty)).toBe(left);
});

test("the mouse tilts the stick, and clicks it", async ({ visitor }) => {
  const { mouse } = visitor.page;
  const { right } = await references(visitor);
  const middle = await at(visitor.page.locator("#stick"));
  const drag = async () => {
    await mouse.move(middle.x, middle.y);
    await mouse.down();
    await mouse.move(middle.x + 300, middle.y + 20, { steps: 3 });
    await held(visitor).toBe("right");
    await mouse.up();
  };
  expect(await after(visitor, drag)).toBe(right);
  await held(visitor).toBe("");
  await mouse.click(middle.x, middle.y);
  await expect(visitor.status).toHaveText("Paused.");
});

test("two fingers steer and fire at once, and a cancelled touch lets go", async ({ arrive }) => {
  const visitor = await arrive(PHONE);
  await visitor.open("#starship");
  const byKeys = await after(visitor, () => visitor.press("ArrowDown", "Space"));
  const touch = await fingers(visitor);
  const down = await at(visitor.page.locator("#stick"), 0.5, 0.9);
  const byTouch = await after(visitor, async () => {
    await touch("touchStart", down);
    await touch("touchStart", down, await at(visitor.button("Button")));
    await held(visitor).toBe("down button");
  });
  expect(byTouch).toBe(byKeys);
  await touch("touchCancel");
  await held(visitor).toBe("");
});

test("one tap on the screen starts a game, and the controls neither scroll nor zoom", async ({
  arrive,
}) => {
  const visitor = await arrive(PHONE);
  const { page } = visitor;
  await visitor.open();
  await page.locator("#lcd").tap();
  await expect(visitor.status).toContainText("Playing");

  const touch = await fingers(visitor);
  const { x, y } = await at(page.locator("#stick"));
  await touch("touchStart", { x, y }, { x: x + 30, y });
  for (let step = 1; step < 8; step++)
    await touch("touchMove", { x, y: y - 30 * step }, { x: x + 30 * step, y });
  await touch("touchEnd");
  await visitor.press("ArrowDown", "Space");
  expect(await page.evaluate(() => [scrollY, visualViewport?.scale])).toEqual([0, 1]);
});

test("a gamepad's stick, pad and buttons play", async ({ visitor }) => {
  const { left, right } = await references(visitor);
  const pad = (x: number, pressed: number) =>
    visitor.page.evaluate(
      ({ x, pressed }) => {
        const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: at === pressed }));
        navigator.getGamepads = () => [null, { axes: [x, 0.1], buttons } as unknown as Gamepad];
        pass(4);
      },
      { x, pressed },
    );
  await pad(0.1, -1);
  await visitor.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  expect(await after(visitor, () => pad(-0.9, -1))).toBe(left);
  expect(await after(visitor, () => pad(0, 15))).toBe(right);
  await pad(0, 9);
  await expect(visitor.status).toHaveText("Paused.");

  await visitor.page.evaluate(
    () => Object.assign(navigator, { getGamepads: () => [] }) && pass(2000),
  );
  await held(visitor).toBe("");
  expect(await visitor.page.evaluate(() => pendingWork())).toBe(0);
});

test("nothing sticks after blur or a shortcut, and shortcuts do not play", async ({ visitor }) => {
  const { keyboard } = visitor.page;
  const { still } = await references(visitor);
  expect(await after(visitor, () => visitor.press("Control+KeyA"))).toBe(still);

  await keyboard.down("ArrowLeft");
  await held(visitor).toBe("left");
  await keyboard.press("Meta");
  await held(visitor).toBe("");
  await keyboard.down("KeyD");
  await held(visitor).toBe("right");
  await visitor.page.evaluate(() => dispatchEvent(new Event("blur")));
  await held(visitor).toBe("");
});

test("typing in a field does not play", async ({ visitor }) => {
  await visitor.open();
  await visitor.panel("Setup");
  await visitor.page.getByLabel("Text to send").pressSequentially("a sad wasp");
  await expect(visitor.page.getByLabel("Text to send")).toHaveValue("a sad wasp");
  await expect(visitor.status).toHaveText("To play, tap the screen or press Esc.");
});

test("each rig's own controls steer", async ({ visitor }) => {
  const { left, right } = await references(visitor);
  await visitor.panel("Setup");
  for (const [rig, button, expected] of [
    ["Phone keypad", "4, left", left],
    ["Five buttons", "Right", right],
    ["Two buttons", "Up", left],
    ["One axis and switch", "Down", right],
    ["Stick alone", "Right", right],
  ] as const) {
    await visitor.choose(rig);
    expect(await after(visitor, () => visitor.button(button).click({ force: true })), rig).toBe(
      expected,
    );
  }
  await visitor.choose("One button");
  await expect(visitor.page.locator("#stick")).toBeHidden();
  const byButton = await after(visitor, () => visitor.button("Button").click());
  // The rig leaves more room, so only the ship's rows can be compared.
  expect(byButton.slice(21 * 32)).toBe(right.slice(21 * 32));
});

test("the row of digits works the keypad", async ({ visitor }) => {
  const { left, right } = await references(visitor);
  await visitor.panel("Setup");
  await visitor.choose("Phone keypad");
  expect(await after(visitor, () => visitor.press("Digit4"))).toBe(left);
  expect(await after(visitor, () => visitor.press("Digit6"))).toBe(right);
});
