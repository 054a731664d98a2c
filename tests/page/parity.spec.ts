// The shipped WebAssembly must show what the host's build of the core shows, pixel for pixel.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, run, test, type Visitor } from "./support/visitor.ts";

interface Trace {
  code: string;
  steps: { ms: number; type: string; code: string; frame: string }[];
}

/** Gives how many different pictures there were. */
async function compare(
  visitor: Visitor,
  game: string,
  display: string,
  seed: number,
  count: number,
) {
  const { code, steps }: Trace = JSON.parse(
    run("dotcade-trace", [game, display.toLowerCase(), `${seed}`, `${count}`]),
  );
  await visitor.open(`#${code}`);
  await visitor.choose(display);
  await visitor.page.evaluate(
    (seed) => Object.assign(window, { seed }) && localStorage.clear(),
    seed,
  );
  await visitor.button("Reset").click();

  const firstWrong = await visitor.page.evaluate(
    (steps) =>
      (JSON.parse(steps) as Trace["steps"]).findIndex(({ ms, type, code, frame }) => {
        pass(ms);
        if (type) document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
        return readLcd() !== frame;
      }),
    JSON.stringify(steps),
  );
  expect(firstWrong, `the first wrong frame of ${game} on the ${display}, seed ${seed}`).toBe(-1);
  return new Set(steps.map(({ frame }) => frame)).size;
}

const SMALL = { viewport: { width: 400, height: 700 } };

for (const display of ["Nokia", "16x2", "OLED"]) {
  test(`the five presets on the ${display}`, async ({ arrive }) => {
    const visitor = await arrive(SMALL);
    for (const game of ["space-race", "starship", "canyon-run", "dodger", "snake"]) {
      expect(await compare(visitor, game, display, 7, 1000)).toBeGreaterThan(40);
    }
  });

  test(`random variants on the ${display}`, async ({ arrive }) => {
    const visitor = await arrive(SMALL);
    let pictures = 0;
    for (let seed = 1; seed <= 10; seed++)
      pictures += await compare(visitor, "surprise", display, seed, 400);
    expect(pictures).toBeGreaterThan(300);
  });
}

for (const name of readdirSync("games/scripts").filter((name) => name.endsWith(".py"))) {
  test(`${name} on each display that it fits`, async ({ arrive }) => {
    const [visitor, path] = [await arrive(SMALL), `games/scripts/${name}`];
    const fitsAll = /^SCREEN.*16x2/m.test(readFileSync(path, "utf8"));
    for (const display of fitsAll ? ["16x2", "Nokia", "OLED"] : ["Nokia", "OLED"])
      expect(await compare(visitor, path, display, 7, 400)).toBeGreaterThan(5);
  });
}

test("a script that stops at a mistake", async ({ arrive }, info) => {
  const [visitor, path] = [await arrive(SMALL), info.outputPath("grow.py")];
  writeFileSync(path, "n = 1\ndef update():\n    global n\n    n *= 2\n    text(0, 8, n)\n");
  expect(await compare(visitor, path, "Nokia", 7, 400)).toBeGreaterThan(5);
});
