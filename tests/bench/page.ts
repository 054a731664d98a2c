// The page beside WASM-4, in one run of one browser. Only the ratios carry over to another machine.

import { hash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { SITE } from "../page/support/host.ts";
import { browser, dotcade, finish, host, median } from "./bench.ts";

declare global {
  /** When the game's canvas was last drawn on, and the frames that had begun by then. */
  var drawn: { last?: number; frame?: number };
  /** When the browser had laid out and painted the first frame with the game in it. */
  var firstShown: number | undefined;
  var framesBegun: number;
}

const VISITS = 7;
const WATCH_MS = 4000;
/** Lighthouse's phone, whose CPU is also slowed four times. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const PEER = "/wasm4.html";
/** The least that a page could do: a canvas, with a dot that moves at the pace of Space Race. */
const FLOOR = "/floor.html";
const FLOOR_PAGE = `<!doctype html><canvas id="lcd"></canvas><script>
  const pen = lcd.getContext("2d");
  let ticks = 0;
  (function tick() {
    if (ticks++ % 2 === 0) pen.clearRect(0, 0, 9, 1), pen.fillRect(ticks % 9, 0, 1, 1);
    setTimeout(tick, 50);
  })();
</script>`;

host.pages.set(PEER, readFileSync("target/wasm4.html", "utf8"));
host.pages.set(FLOOR, FLOOR_PAGE);
const peerUrl = host.origin + PEER;

const compressed = new Map<string, Buffer>();
/** Brotli is far slower than a visit, so a host does it beforehand. */
function compressOnce(file: Buffer) {
  const key = hash("sha1", file);
  const packed = compressed.get(key) ?? brotliCompressSync(file);
  compressed.set(key, packed);
  return packed;
}
const brotli = (file: Buffer) => compressOnce(file).length;

function noteDrawing() {
  globalThis.drawn = {};
  let isDrawing = false;
  const noteFirstFrame = (_: unknown, observer: IntersectionObserver) => {
    globalThis.firstShown = performance.now();
    observer.disconnect();
  };
  const watch = <T extends { canvas: unknown }>(context: { prototype: T }, method: keyof T) => {
    const original = context.prototype[method] as (...args: unknown[]) => void;
    Object.assign(context.prototype, {
      [method](this: T, ...args: unknown[]) {
        original.apply(this, args);
        // Our shelf has canvases too, and WASM-4 has only the one.
        if (this instanceof CanvasRenderingContext2D && this.canvas.id !== "lcd") return;
        // The player of classics draws while it waits for that of scripts, but takes no key.
        if (document.querySelector("#stage[aria-busy=true]")) return;
        // A picture is only done when the call that draws all of it is.
        if (isDrawing) return;
        isDrawing = true;
        queueMicrotask(() => {
          isDrawing = false;
          if (!drawn.last) new IntersectionObserver(noteFirstFrame).observe(this.canvas as Element);
          drawn = { last: performance.now(), frame: globalThis.framesBegun };
        });
      },
    });
  };
  watch(CanvasRenderingContext2D, "fillRect");
  watch(WebGLRenderingContext, "drawArrays");
}

/** Opens `url` in a fresh profile, waits for its first picture, and hands it to `measure`. */
async function visit<T>(
  url: string,
  measure: (page: Page) => Promise<T>,
  { hooked = true, isSlowPhone = false } = {},
) {
  const context = await browser.newContext({
    viewport: isSlowPhone ? { width: 360, height: 640 } : { width: 800, height: 600 },
    serviceWorkers: "block",
  });
  const page = await context.newPage();
  if (hooked) await page.addInitScript(noteDrawing);
  if (isSlowPhone) {
    const session = await context.newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_4G);
  }
  // The new tab's own start is no part of the visit.
  await page.waitForTimeout(200);
  await page.goto(url);
  await page.waitForTimeout(hooked ? 300 : 1500);
  if (hooked) await page.waitForFunction(() => globalThis.firstShown, null, { polling: 200 });
  const result = await measure(page);
  await context.close();
  return result;
}

/** Prints the median at each of our addresses beside the peer's, from visits by turns. */
async function byTurns(
  [name, unit, visits]: [string, string, number],
  ours: [what: string, url: string, aim: string][],
  measure: (url: string) => Promise<number>,
) {
  const rows = [...ours, ["a bare canvas", host.origin + FLOOR, ""] as const];
  const [peer, cases] = [[] as number[], rows.map((it) => ({ it, values: [] as number[] }))];
  while (peer.length < visits) {
    peer.push(await measure(peerUrl));
    for (const { it, values } of cases) values.push(await measure(it[1]));
  }
  for (const { it, values } of cases)
    row(`${name}, ${it[0]}`, unit, [median(values), median(peer)], it[2]);
}

/** Milliseconds of each second that the main thread is busy. */
async function busy(page: Page, start: boolean) {
  if (start) await page.keyboard.press("ArrowUp");
  await page.waitForTimeout(1000);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const seconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
  };
  const before = await seconds();
  await page.waitForTimeout(WATCH_MS);
  return ((await seconds()) - before) * (1e6 / WATCH_MS);
}

/** The most frames that begin between a key and the moved ship, the one that shows it included. */
async function framesToCanvas(page: Page, slowdown: number) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.keyboard.press("Space");
  let most = 0;
  for (const key of ["ArrowDown", "ArrowUp", "ArrowDown", "ArrowUp", "ArrowDown", "ArrowUp"]) {
    await page.waitForTimeout(137);
    await page.evaluate(() => {
      globalThis.framesBegun = Number.NaN;
      const count = () => {
        // This runs before the page's own callback for the same frame.
        framesBegun += 1;
        if (framesBegun < 10) requestAnimationFrame(count);
      };
      const begin = () => {
        framesBegun = 0;
        requestAnimationFrame(count);
      };
      addEventListener("keydown", begin, { capture: true, once: true });
    });
    await page.keyboard.press(key);
    await page.waitForFunction(() => framesBegun >= 10);
    most = Math.max(most, await page.evaluate(() => Math.max(1, drawn.frame ?? Number.NaN)));
  }
  return most;
}

const tab = (page: Page, name: string) =>
  page.getByRole("navigation").getByRole("button", { name, exact: true });

/** From a changed rule until both the new verdict and the new game are on show. */
async function editToVerdict(page: Page) {
  await tab(page, "Remix").click();
  await page.getByRole("radio", { name: "Rules", exact: true }).check();
  await page.getByText("More rules").click();
  const times: number[] = [];
  for (let fastest = 30; times.length < VISITS; fastest += 8) {
    await page.waitForTimeout(300);
    const edit = (field: HTMLInputElement, value: number) =>
      new Promise<number>((done) => {
        const [start, verdict] = [performance.now(), document.querySelector("#verdict")];
        const old = verdict?.textContent;
        const look = () => {
          const isShown = verdict?.textContent !== old && (drawn.last ?? 0) > start;
          isShown ? done(performance.now() - start) : setTimeout(look);
        };
        field.value = String(value);
        field.dispatchEvent(new Event("input", { bubbles: true }));
        look();
      });
    times.push(await page.getByLabel("Fastest").evaluate(edit, fastest));
  }
  return median(times);
}

/** The time that the click on "My games" takes, with this many drafts. */
async function openDrafts(page: Page, count: number) {
  const names =
    dotcade("list")
      .split("Rigs")[0]
      ?.match(/^ {2}\S+/gm) ?? [];
  const links = names.map((name) => dotcade("link", name.trim()).split("#")[1]);
  await page.evaluate(
    ([count, links]) => {
      for (let n = 0; n < count; n++)
        localStorage[`dotcade.1.draft.${n}`] = `${n} ${links[n % links.length]}`;
    },
    [count, links] as const,
  );
  await tab(page, "Remix").click();
  await page.locator("#verdict:not(:empty)").waitFor({ state: "attached" });
  return tab(page, "My games").evaluate(async (button: HTMLElement) => {
    const start = performance.now();
    button.click();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
  });
}

async function bytesBeforePlay(page: Page) {
  const paths = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  const files = ["index.html", ...paths.map((url) => url.slice(host.url.length))];
  // Play does not wait for an icon.
  return files
    .filter((file) => !file.startsWith("icon"))
    .reduce((sum, file) => sum + brotli(readFileSync(join(SITE, file))), 0);
}

function row(name: string, unit: string, [ours, peer]: readonly [number, number?], aim: string) {
  const show = (value: number) => `${Number(value.toFixed(1))} ${unit}`;
  const beside = peer === undefined ? " |" : `${show(peer)} | ${(ours / peer).toFixed(2)}`;
  console.log(`| ${name} | ${show(ours)} | ${beside} | ${aim} |`);
}

const site = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((entry) =>
  entry.isFile(),
);
const siteBytes = site.reduce(
  (sum, file) => sum + brotli(readFileSync(join(file.parentPath, file.name))),
  0,
);
// Nobody steers, so these games need their lives; and in the second nothing moves but the ship.
const remix = (toml: string) => {
  writeFileSync("target/bench.toml", toml);
  return dotcade("link", "target/bench.toml", "--site", host.url);
};
const lasting = remix("base = 'space-race'\nlives = 9");
const scrolling = dotcade("link", "tests/bench/scrolling.py", "--site", host.url);
const empty = remix(
  "base = 'starship'\nspawner = 'course'\ncourse = ['.', '.']\nstep_ms = 2000\nscoring = 'kills'",
);

console.log("\n| Page | Ours | WASM-4 | Ratio | Aim |\n|---|---|---|---|---|");
const peerBytes = brotli(readFileSync("target/wasm4.html"));
row(
  "Download before play, Brotli",
  "B",
  [await visit(host.url, bytesBeforePlay), peerBytes],
  "65,536 B",
);
row("Whole site, Brotli", "B", [siteBytes], "");
const firstFrame = (page: Page) => page.evaluate(() => firstShown ?? Number.NaN);
const links: Parameters<typeof byTurns>[1] = [
  ["a classic", host.url, "0.7"],
  ["a script", scrolling, ""],
];
await byTurns(["First frame", "ms", 2 * VISITS + 1], links, (url) => visit(url, firstFrame));
host.compress = compressOnce;
await byTurns(["First frame on a slow phone", "ms", VISITS], links, (url) =>
  visit(url, firstFrame, { isSlowPhone: true }),
);
delete host.compress;
await byTurns(
  ["Main thread in play", "ms/s", 3],
  [
    ["a classic", lasting, "0.25"],
    ["a script that scrolls", scrolling, "0.5"],
  ],
  (url) => visit(url, (page) => busy(page, true), { hooked: false }),
);
row(
  "Main thread on a still screen",
  "ms/s",
  [await visit(host.url, (page) => busy(page, false), { hooked: false })],
  "0",
);
for (const slowdown of [1, 4])
  row(
    `Key to canvas, CPU slowed ${slowdown}x`,
    "frames",
    [await visit(empty, (page) => framesToCanvas(page, slowdown))],
    "1",
  );
for (const game of ["space-race", "rush-hour"])
  row(
    `Edit to preview and verdict, ${game}`,
    "ms",
    [await visit(`${host.url}#${game}`, editToVerdict)],
    "50 ms",
  );
for (const count of [20, 200])
  row(
    `Opening My games, ${count} drafts`,
    "ms",
    [await visit(host.url, (page) => openDrafts(page, count))],
    "",
  );

await finish();
