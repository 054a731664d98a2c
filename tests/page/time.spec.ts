// Speed, pauses and sound.

import { expect, test, type Visitor } from "./support/visitor.ts";

test("game speed is the same at 30, 60 and 144 Hz", async ({ arrive }) => {
  const films = [];
  for (const clock of [30, 60, 144]) {
    const visitor = await arrive({ clock });
    await visitor.open("#endless-eel");
    await visitor.press("Space", "ArrowUp");
    const film = [];
    for (let second = 0; second < 8; second++) {
      await visitor.pass(1000);
      await visitor.press(second % 2 ? "ArrowUp" : "ArrowRight");
      film.push(await visitor.lcd());
    }
    expect(new Set(film).size).toBe(8);
    films.push(film.join());
  }
  expect(new Set(films).size).toBe(1);
});

test("a hidden tab pauses, and a still screen does no work", async ({ visitor }) => {
  await visitor.open();
  await visitor.press("Space");
  await visitor.pass(500);
  const before = await visitor.lcd();
  await visitor.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await visitor.pass(60_000);
  await expect(visitor.status).toHaveText("Paused.");
  expect(await visitor.page.evaluate(() => pendingWork())).toBe(0);
  await visitor.press("Space");
  expect(await visitor.lcd()).toBe(before);
});

test("a stall of the browser costs no life", async ({ arrive }) => {
  const visitor = await arrive({ clock: 0.1 });
  await visitor.open();
  await visitor.press("Space");
  await visitor.pass(10_000);
  await expect(visitor.status).toContainText("Playing");
});

test("slow motion halves the speed, and marks and keeps apart its scores", async ({ visitor }) => {
  await visitor.open();
  await visitor.press("Space");
  await visitor.pass(1700);
  const usual = await visitor.lcd();
  await visitor.panel("Setup");
  await visitor.page.getByLabel("Slow motion").check();
  await visitor.press("Space");
  await visitor.pass(3400);
  expect(await visitor.lcd()).toBe(usual);

  await visitor.open("#dodger");
  await visitor.press("Space");
  await visitor.pass(120_000);
  await expect(visitor.status).toHaveText(/Score \d+ in slow motion. New record!/);
  await visitor.page.getByLabel("Slow motion").uncheck();
  await expect(visitor.status).toHaveText("Push any control to play.");
});

declare global {
  var speakers: AnalyserNode[];
}

/** Listens in on whatever the page connects to the speakers. */
function tapSpeakers() {
  window.speakers = [];
  const connect = AudioNode.prototype.connect as (this: AudioNode, to: AudioNode) => AudioNode;
  Object.assign(AudioNode.prototype, {
    connect(this: AudioNode, to: AudioNode) {
      if (to instanceof AudioDestinationNode)
        speakers.push(connect.call(this, this.context.createAnalyser()) as AnalyserNode);
      return connect.call(this, to);
    },
  });
}

/** Each look follows `gesture`, since the page lets no note sound for long. */
const isSounding = ({ page }: Visitor, gesture?: string) =>
  expect.poll(async () => {
    if (gesture) await page.keyboard.press(gesture, { delay: 100 });
    return page.evaluate(() =>
      speakers.some((speaker) => {
        const wave = new Float32Array(256);
        speaker.getFloatTimeDomainData(wave);
        return speaker.context.state === "running" && wave.some((level) => level !== 0);
      }),
    );
  });

test("sound starts on the first gesture, comes back after an interruption, and mutes", async ({
  visitor,
}) => {
  await visitor.page.addInitScript(tapSpeakers);
  await visitor.open();
  expect(await visitor.page.evaluate(() => speakers.length)).toBe(0);
  // The virtual clock stands still, and so holds the first note.
  await visitor.press("Space");
  await expect.poll(() => visitor.page.evaluate(() => speakers[0]?.context.state)).toBe("running");
  await isSounding(visitor, "Shift").toBe(true);

  await visitor.page.evaluate(() => (speakers[0]?.context as AudioContext | undefined)?.suspend());
  await isSounding(visitor).toBe(false);
  await isSounding(visitor, "ArrowLeft").toBe(true);

  await visitor.page.getByLabel("Mute").check();
  await isSounding(visitor, "Shift").toBe(false);
});

test("after a call has interrupted the audio, or closed it, the next gesture brings it back", async ({
  visitor,
}) => {
  const { page } = visitor;
  await page.addInitScript(tapSpeakers);
  await visitor.open();
  await visitor.press("Space");
  await isSounding(visitor, "Shift").toBe(true);

  // As Safari does: a state of its own, in which the context refuses to resume.
  await page.evaluate(async () => {
    const context = speakers[0]?.context as AudioContext;
    await context.suspend();
    const refuse = () => Promise.reject(new DOMException("", "InvalidStateError"));
    Object.defineProperty(context, "state", { value: "interrupted", configurable: true });
    Object.defineProperty(context, "resume", { value: refuse, configurable: true });
  });
  await isSounding(visitor, "Shift").toBe(false);
  await expect(visitor.status).toContainText("Playing");
  await page.evaluate(() => {
    for (const name of ["state", "resume"])
      Reflect.deleteProperty(speakers[0]?.context ?? {}, name);
  });
  await isSounding(visitor, "Shift").toBe(true);

  await page.evaluate(() => (speakers[0]?.context as AudioContext | undefined)?.close());
  await isSounding(visitor).toBe(false);
  await isSounding(visitor, "Shift").toBe(true);
});

test("a run stands still for a second, unless the player moves", async ({ visitor }) => {
  await visitor.open();
  await visitor.press("Space");
  const first = await visitor.lcd();
  await visitor.pass(990);
  expect(await visitor.lcd()).toBe(first);
  await visitor.pass(500);
  expect(await visitor.lcd()).not.toBe(first);
});
