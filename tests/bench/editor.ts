// The code editor, with a script of 300 lines. Times are the main thread's own, layout and paint included.

import { writeFileSync } from "node:fs";
import { browser, dotcade, finish, host, median } from "./bench.ts";

const TURNS = 11;
const TEN_MINUTES = 18_000;

const drone = (n: number) => `
def move_${n}(speed):
    global steps
    steps = (steps + ${n}) % 1000
    for rock in actors(ROCK):
        if rock.x > WIDTH - ${n % 9} or rock.touching(hero):
            rock.x = randint(0, ${n + 5})
            game.score = (game.score + 1) % 100
        elif rock.y < ${n}:
            rock.vx = speed + steps // 100
    text(0, 0, f"Wave ${n}: {steps}")
`;
const waves = Array.from({ length: 22 }, (_, n) => n);
const SCRIPT = `from random import randint

TITLE = "Three Hundred"
SPEED = knob(20, 5, 60)  # How fast the rocks go
ROCK = picture("""
.##.
####
.##.
""")
hero = spawn(block(3, 3), 40, 20)
steps = 0
for row in range(6):
    spawn(ROCK, 0, 8 * row)
${waves.map(drone).join("")}
def update():
    wave = int(game.time) % ${waves.length}
${waves.map((n) => `    if wave == ${n}:\n        move_${n}(SPEED)\n`).join("")}
hero.x = 4`;

const page = await browser.newPage({
  viewport: { width: 1366, height: 650 },
  serviceWorkers: "block",
});
const session = await page.context().newCDPSession(page);
await session.send("Performance.enable", { timeDomain: "threadTicks" });

async function busyMs() {
  const { metrics } = await session.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
}

const row = (name: string, ms: number, aim: number) =>
  console.log(`| ${name} | ${ms.toFixed(1)} ms | ${aim} ms |`);

const commandMs = (...args: string[]) =>
  median(
    Array.from({ length: TURNS }, () => {
      const start = performance.now();
      dotcade(...args);
      return performance.now() - start;
    }),
  );

/** Prints the median time of `act`, up to the end of the frame that shows its result. */
async function measure(name: string, aim: number, act: (turn: number) => Promise<unknown>) {
  const times: number[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    await page.waitForTimeout(400);
    const before = await busyMs();
    await act(turn);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    times.push((await busyMs()) - before);
  }
  row(name, median(times), aim);
}

async function write(text: string) {
  await page.getByRole("textbox", { name: "Code", exact: true }).focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

const goTo = (frame: number) =>
  page.evaluate((frame) => {
    const slider = document.querySelector("#live-frame") as HTMLInputElement;
    Object.assign(slider, { max: Math.max(frame, Number(slider.max)), value: frame });
    slider.dispatchEvent(new Event("input"));
  }, frame);
const reach = (seconds: string) => page.locator("#live-time", { hasText: seconds }).waitFor();
/** Types `key` and takes it back by turns, so that each turn changes the script. */
const retype = (key: string) => (turn: number) => page.keyboard.press(turn % 2 ? "Backspace" : key);

await page.goto(`${host.url}#flappy-bat`);
await page.locator("#title", { hasText: "Flappy Bat" }).waitFor();
await page.getByRole("button", { name: "Remix", exact: true }).click();
await page.getByRole("radio", { name: "Code", exact: true }).check();
await write(SCRIPT);
await page.locator("#title", { hasText: "Three Hundred" }).waitFor();
await goTo(30);
await reach("1.00 s");

console.log(`\n| Editor, with ${SCRIPT.split("\n").length} lines | Takes | Aim |\n|---|---|---|`);
writeFileSync("target/bench.py", SCRIPT);
row(
  "Compiling it, in the command",
  commandMs("show", "target/bench.py") - commandMs("--version"),
  10,
);
await measure("A keystroke to the changed game, a second into its run", 30, retype("0"));
await page.keyboard.insertText(" + stepz");
await measure("A keystroke to an underlined mistake", 30, retype("z"));
await write(SCRIPT);
await goTo(TEN_MINUTES);
await reach("600.00 s");
await measure("Dragging back through ten minutes", 100, (turn) => goTo(17_999 - 1500 * turn));

await goTo(0);
for (const [name, body] of [
  ["An endless loop", "n = 1"],
  ["An endless loop that prints", 'print("again and again", n)'],
  ["An endless loop that makes lists", "items = [n] * 100"],
]) {
  await write(`n = 0\nwhile True:\n    ${body}\n    n = 2`);
  await page.locator("#advice-words", { hasText: "goes on too long" }).waitFor();
  await measure(`${name}, from its keystroke to its message`, 50, retype("0"));
}

await finish();
