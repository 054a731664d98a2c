// The first frame.

import { expect, PHONE, test } from "./support/visitor.ts";

declare global {
  var atFirstFrame: { hasText: boolean; takesKey: boolean; width: number };
}

test("it has no text, takes a key, and is about where the screen stays", async ({ arrive }) => {
  const visitor = await arrive(PHONE);
  const { page } = visitor;
  // On a slow machine, the text would not wait.
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.addInitScript(() => {
    const look = () => {
      const key = new KeyboardEvent("keydown", { code: "Space", bubbles: true, cancelable: true });
      globalThis.atFirstFrame = {
        // biome-ignore lint/performance/useDomNodeTextContent: only text that is laid out counts
        hasText: /\S/.test(document.body.innerText),
        width: document.querySelector("#lcd")?.clientWidth ?? 0,
        takesKey: !document.body.dispatchEvent(key),
      };
    };
    const pen = CanvasRenderingContext2D.prototype;
    const { fillRect } = pen;
    pen.fillRect = function (...area) {
      Object.assign(pen, { fillRect }).fillRect.apply(this, area);
      queueMicrotask(look);
    };
  });
  await visitor.open();
  await expect(visitor.button("Share")).toBeVisible();
  await expect(visitor.status).toContainText("Playing");
  const { width, ...first } = await page.evaluate(() => atFirstFrame);
  expect(first).toEqual({ hasText: false, takesKey: true });
  expect(width / (await page.locator("#lcd").evaluate((it) => it.clientWidth))).toBeCloseTo(1, 1);
});

test("while the player is slow to come, the page says that it is loading", async ({ visitor }) => {
  await visitor.page.route("**/player_bg.wasm", () => {});
  await visitor.page.goto(visitor.host.url, { waitUntil: "commit" });
  await expect(visitor.page.getByText("Loading…")).toBeVisible();
  await expect(visitor.page.getByText("has not started yet")).toBeVisible();
});
