// The site on a static host: offline, updated, and honest when it breaks.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "./support/host.ts";
import { FLAPPY, pick } from "./support/scripts.ts";
import { dotcade, expect, linkTo, PHONE, test, type Visitor } from "./support/visitor.ts";

const ONLINE = { serviceWorkers: "allow", clock: "real" } as const;
const releaseIn = (site: string) =>
  readdirSync(site).find((name) => name.startsWith("release-")) ?? "";
const cacheNames = ({ page }: Visitor) => expect.poll(() => page.evaluate(() => caches.keys()));

async function install(visitor: Visitor) {
  await visitor.open();
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** The site with another title, packed as the build does it. */
function nextRelease(site: string) {
  cpSync(SITE, site, { recursive: true });
  const old = releaseIn(site);
  renameSync(join(site, old), join(site, "release"));
  cpSync("web/sw.js", join(site, "sw.js"));
  const page = readFileSync(join(site, "index.html"), "utf8");
  writeFileSync(
    join(site, "index.html"),
    page.replaceAll(old, "release").replace("<header>", "<header>Next"),
  );
  execFileSync("target/hook/dotcade-pack", { env: { TRUNK_STAGING_DIR: site } });
  return site;
}

test("after one visit it works offline, panels and all", async ({ arrive, host }) => {
  const visitor = await arrive(ONLINE);
  await install(visitor);
  host.isDown = true;
  await visitor.page.goto("about:blank");
  await visitor.open("index.html?from=mail#snake");
  await expect(visitor.title).toHaveText("Snake");
  await visitor.panel("Board");
  await visitor.rig("nokia-joystick");
  expect((await visitor.download("Download firmware")).name).toMatch(/^snake-/);
  await pick(visitor, FLAPPY);
  await expect(visitor.title).toHaveText("Flappy Bat");
});

test("a new release replaces the cached one whole", async ({ arrive, host }, info) => {
  const visitor = await arrive(ONLINE);
  await install(visitor);
  host.root = nextRelease(info.outputPath("site"));
  await visitor.page.reload();
  await expect(visitor.page.getByRole("banner")).toContainText("Next");
  await visitor.page.evaluate(
    async () => void (await (await navigator.serviceWorker.ready).update()),
  );
  await cacheNames(visitor).toEqual([expect.stringContaining(releaseIn(host.root))]);

  host.isDown = true;
  await visitor.open();
  await expect(visitor.page.getByRole("banner")).toContainText("Next");
});

test("a release that is half uploaded leaves the old one in the cache", async ({
  arrive,
  host,
}, info) => {
  const visitor = await arrive(ONLINE);
  await install(visitor);
  host.root = nextRelease(info.outputPath("site"));
  rmSync(join(host.root, releaseIn(host.root), "studio_bg.wasm"));
  const fate = await visitor.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    await new Promise((done) => (worker ? worker.addEventListener("statechange", done) : done(0)));
    return worker?.state ?? "redundant";
  });
  expect(fate).toBe("redundant");

  host.isDown = true;
  await visitor.open();
  await expect(visitor.page.getByRole("banner")).not.toContainText("Next");
});

test("it can be installed", async ({ playwright, launchOptions, channel, host }, info) => {
  const options = { ...launchOptions, channel, serviceWorkers: "allow" } as const;
  const profile = await playwright.chromium.launchPersistentContext(
    info.outputPath("profile"),
    options,
  );
  const page = await profile.newPage();
  await page.goto(host.url);
  const session = await profile.newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).data).toContain("Dotcade");
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await profile.close();
});

test("the studio is not loaded for play, and nothing comes from elsewhere", async ({
  arrive,
  host,
}) => {
  const visitor = await arrive(PHONE);
  const requests: string[] = [];
  visitor.page.on("request", (request) => requests.push(request.url()));
  await visitor.open();
  await visitor.race(1);
  expect(requests.join()).not.toContain("studio");
  await visitor.choose("16x2");
  await expect(visitor.page.locator("#adaptations")).toContainText("The lanes run sideways");
  for (const tab of await visitor.page.getByRole("navigation").getByRole("button").allInnerTexts())
    await visitor.panel(tab);
  expect(requests.filter((url) => !url.startsWith(host.url))).toEqual([]);
});

for (const isOffline of [false, true]) {
  test(`a link whose # was encoded opens its game, ${isOffline ? "offline" : "on a static host"}`, async ({
    arrive,
    host,
  }) => {
    const visitor = await arrive(isOffline ? ONLINE : {});
    if (isOffline) await install(visitor);
    host.isDown = isOffline;
    const code = linkTo("base = 'snake'\ntitle = 'Otter Dash'", host.url).split("#")[1];
    for (const [path, query] of [
      [`%23${code}`, ""],
      [`%2523${code}%20have%20a%20go`, ""],
      [`index.html%3Fembed%23${code}`, "index.html?embed"],
    ]) {
      await visitor.page.goto(host.url + path, { waitUntil: "commit" });
      await expect(visitor.page).toHaveURL(`${host.url}${query}#${code}`);
      await expect(visitor.title).toHaveText("Otter Dash");
    }
    expect(visitor.errors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
  });
}

test("any other missing page says so, and leads nowhere", async ({ visitor, host }) => {
  await visitor.page.goto(`${host.url}pong`);
  await expect(visitor.page.getByRole("heading")).toHaveText("There is nothing at this address");
  visitor.errors.length = 0;
});

test("if the first script does not load, the page says so by itself", async ({ visitor, host }) => {
  await visitor.page.route("**/boot.js", (route) => route.abort());
  await visitor.page.goto(host.url);
  await expect(visitor.page.getByText("Dotcade has not started yet")).toBeVisible();
  visitor.errors.length = 0;
});

test("a link that does not open says why, and shows no other game", async ({ visitor }) => {
  const code = dotcade("link", "snake").trim().split("#")[1] ?? "";
  for (const [fragment, reason] of [
    [code.slice(0, -1), "cut short or altered"],
    ["pong", "no game of that name"],
    ["a".repeat(20_000), "longer than 16000 characters"],
  ] as const) {
    await visitor.page.goto(`${visitor.host.url}#${fragment}`);
    await expect(visitor.page.getByRole("alert")).toContainText(reason);
    await expect(visitor.page.locator("#lcd")).toBeHidden();
  }
  await visitor.page.getByRole("link", { name: "Play Space Race instead" }).click();
  await expect(visitor.page.locator("#lcd")).toBeVisible();
  await expect.poll(() => visitor.lcd()).toMatch(/^(?!0+$).{1008}$/);
});

test("if the WebAssembly does not load, the page says so and a reload cures it", async ({
  visitor,
}) => {
  const { page } = visitor;
  await page.route("**/player_bg.wasm", (route) => route.abort());
  await page.goto(`${visitor.host.url}#snake`);
  await expect(page.getByRole("alert")).toContainText("could not start");
  await page.unrouteAll();
  await page.route("**/studio_bg.wasm", (route) => route.abort());
  await visitor.button("Reload").click();
  await expect(visitor.title).toHaveText("Snake");

  await visitor.panel("Board");
  await expect(page.getByRole("alert")).toContainText("did not load");
  await visitor.press("Space");
  await expect(visitor.status).toContainText("Playing");
  visitor.errors.length = 0;
});

test("after a panic, the page says so and offers a way on", async ({ visitor }) => {
  await visitor.open("#snake");
  await visitor.status.evaluate((status) => status.remove());
  await visitor.press("Space");
  await expect(visitor.page.getByRole("alert")).toContainText("ran into a bug");
  expect(visitor.errors.splice(0).join()).toContain("the page has no #status");
  await visitor.button("Reload").click();
  await expect(visitor.title).toHaveText("Snake");
});

test("the security policy allows nothing inline or foreign, and every test would notice", async ({
  visitor,
  host,
}) => {
  const { page } = visitor;
  await visitor.open();
  const policy = await page.locator("[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none';/);
  expect(new Set(policy?.match(/(?<=[^;] )[^ ;]+/g))).toEqual(
    new Set(["'none'", "'self'", "'wasm-unsafe-eval'", "blob:"]),
  );

  // The same server, under a name that makes it another origin.
  await page.evaluate(
    (foreign) => {
      const script = Object.assign(document.createElement("script"), {
        text: "document.title = ''",
      });
      document.body.append(script, Object.assign(new Image(), { src: foreign }));
      document.body.setAttribute("style", "display: none");
    },
    `${host.url.replace("localhost", "127.0.0.1")}icon.png`,
  );
  for (const directive of ["script-src", "img-src", "style-src"])
    await expect.poll(() => visitor.errors.join()).toContain(directive);
  await expect(page).toHaveTitle("Space Race · Dotcade");
  await expect(visitor.title).toBeVisible();
  visitor.errors.length = 0;
});
