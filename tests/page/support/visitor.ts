// Someone at the page, and the fixtures that make them.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { Host } from "./host.ts";
import { installClock, installLcdReader } from "./in-page.ts";

export { expect };

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Runs a program of the workspace. */
export function run(program: string, args: string[]) {
  return execFileSync(`target/debug/${program}`, args, {
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 26,
  });
}

export const dotcade = (...args: string[]) => run("dotcade", args);

/** The link to the game in a file with this text, on `site`. */
export function linkTo(toml: string, site: string) {
  const path = base.info().outputPath("game.toml");
  writeFileSync(path, toml);
  return dotcade("link", path, "--site", site).trim();
}

export class Visitor {
  constructor(
    readonly page: Page,
    readonly host: Host,
    /** Whatever the page threw, or the browser blocked. */
    readonly errors: string[] = [],
  ) {
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  get status() {
    return this.page.locator("#status");
  }

  get title() {
    return this.page.locator("#title");
  }

  /** Goes to `address`, which may be just a fragment, and waits for the game. */
  async open(address = "") {
    await this.page.goto(new URL(address, this.host.url).href);
    await expect(this.status).not.toBeEmpty();
    await this.loaded();
    await this.settle();
  }

  /** Waits for the player of scripts and for the panel that is open, if either is on its way. */
  async loaded() {
    await expect(this.page.locator("#stage[aria-busy=true]")).toHaveCount(0);
    await expect(this.page.locator("#panels > :not([hidden]):empty")).toHaveCount(0);
  }

  /** Reloads the page, and waits for the game. */
  async reload() {
    await this.address();
    await this.page.reload();
    await expect(this.status).not.toBeEmpty();
    await this.loaded();
  }

  /** Another tab of the same browser, at `address`. Its errors count as this one's. */
  async secondTab(address = "") {
    const other = new Visitor(await this.page.context().newPage(), this.host, this.errors);
    await other.open(address);
    return other;
  }

  /** Waits for the browser to finish with what has happened so far. */
  async settle() {
    await this.page.evaluate(
      () => new Promise((done) => new IntersectionObserver(done).observe(document.body)),
    );
  }

  lcd() {
    return this.page.evaluate(() => readLcd());
  }

  pass(ms: number) {
    return this.page.evaluate((ms) => pass(ms), ms);
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async panel(name: string) {
    await this.page.getByRole("navigation").getByRole("button", { name, exact: true }).click();
    await this.loaded();
  }

  async choose(name: string) {
    await this.page.getByRole("radio", { name, exact: true }).check();
  }

  /** Opens one section of the editor. */
  async remix(section: string) {
    await this.panel("Remix");
    await this.choose(section);
  }

  /** Opens the editor's rules, with all of them unfolded. */
  async allRules() {
    await this.remix("Rules");
    await this.page.locator("#more-rules:not([open]) summary").click();
  }

  field(name: string) {
    return this.page.getByLabel(name, { exact: true });
  }

  async rename(title: string) {
    await this.panel("Remix");
    await this.field("Title").fill(title);
    await expect(this.title).toHaveText(title);
  }

  /** Chooses a rig's card by the name that the command has for it. */
  async rig(name: string) {
    await this.page.locator(`#rigs [value="${name}"]`).check();
  }

  /** The address, once the page has had time to write it. */
  async address() {
    await this.pass(400);
    return this.page.evaluate(() => location.href);
  }

  /** The game in the address, as the command reads it. */
  async toml() {
    return dotcade("show", await this.address());
  }

  /** Presses the button called `name`, and gives the file that it saves. */
  async download(name: string) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(name).click(),
    ]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  /** Starts a run, and waits out the moment to get ready. */
  async start() {
    await this.press("Space");
    await this.pass(1000);
  }

  /** Dodges in Space Race for `waves`, then stands still until the score is up. Gives the score. */
  async race(waves: number) {
    await this.start();
    const score = async () => Number((await this.status.innerText()).match(/Score (\d+)/)?.[1]);
    for (let lane = 1; (await score()) < waves; ) {
      const passed = await score();
      await this.pass(500);
      const free =
        freeLanes(await this.lcd()).sort((a, b) => Math.abs(a - lane) - Math.abs(b - lane))[0] ??
        lane;
      for (; lane !== free; lane += Math.sign(free - lane))
        await this.press(free < lane ? "ArrowLeft" : "ArrowRight");
      while ((await score()) === passed) {
        await expect(this.status).toContainText("Playing");
        await this.pass(200);
      }
    }
    await this.pass(20_000);
    await expect(this.status).toContainText("Game over");
    return score();
  }
}

/** Of Space Race's three, those with nothing above the ship. */
function freeLanes(frame: string) {
  const isDark = (x: number, y: number) =>
    (Number.parseInt(frame.charAt((y * 84 + x) >> 2), 16) << (x % 4)) & 8;
  const rows = Array.from({ length: 30 }, (_, y) => y);
  return [0, 1, 2].filter((lane) => !rows.some((y) => isDark(9 + 16 * lane, y)));
}

interface Options extends BrowserContextOptions {
  /** The monitor's rate under a virtual clock, or "real" for the browser's own clock. */
  clock?: number | "real";
}

interface Fixtures {
  host: Host;
  /** A visitor with a fresh profile. The test fails if their page reports an error. */
  arrive: (options?: Options) => Promise<Visitor>;
  /** One at a laptop, under a virtual clock. */
  visitor: Visitor;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    host.stop();
  },
  arrive: async ({ browser, host }, use) => {
    const visitors: Visitor[] = [];
    const contexts: BrowserContext[] = [];
    await use(async ({ clock = 1000, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await context.addInitScript(installLcdReader);
      if (clock !== "real") await context.addInitScript(installClock, clock);
      const visitor = new Visitor(await context.newPage(), host);
      visitors.push(visitor);
      return visitor;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(visitors.flatMap((visitor) => visitor.errors)).toEqual([]);
  },
  visitor: async ({ arrive }, use) => use(await arrive()),
});
