// Each limit that only the page has: input at it works, and input just past it is refused.

import { PNG } from "pngjs";
import { expect, test } from "./support/visitor.ts";

// 128 MiB for each WebAssembly module and for JavaScript. The suite's timeouts cap the time.
test.use({
  launchOptions: async ({ launchOptions }, use) => {
    const cap = "--js-flags=--wasm-max-mem-pages=2048 --max-old-space-size=128";
    await use({ ...launchOptions, args: [cap] });
  },
});

test("the cap on memory holds", async ({ visitor }) => {
  const take = (initial: number) => void new WebAssembly.Memory({ initial });
  await visitor.page.evaluate(take, 2048);
  await expect(visitor.page.evaluate(take, 2049)).rejects.toThrow("RangeError");
});

test("a byte array has 20,000 characters", async ({ visitor }) => {
  await visitor.open("#starship");
  await visitor.remix("Pictures");
  await visitor.page.getByText("Arduino byte array").click();
  const [array, bytes] = [visitor.page.getByLabel("Byte array"), "{ 31, 0, 0, 0, 0, 0, 0, 31 }"];
  await array.fill(bytes.padStart(20_001));
  await expect(array).toHaveAccessibleDescription(/over 20000 characters/);
  await array.fill(bytes.padStart(20_000));
  expect(await visitor.toml()).toContain("glyph.ship = '''\n#####\n.....\n");
});

test("a picture has 5,000 pixels a side, and 20 MB", async ({ visitor }) => {
  await visitor.open("#space-race");
  await visitor.remix("Pictures");
  const problem = visitor.page.locator("#picture-file-problem");
  const choose = (buffer: Buffer) =>
    visitor.page
      .getByLabel("Import a picture")
      .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  // Its lower half is black, and a decoder passes over the zeros behind it.
  const png = (width: number, height: number, bytes: number) => {
    const image = new PNG({ width, height });
    image.data.fill(Buffer.from([0, 0, 0, 255]), 4 * width * (height / 2));
    return Buffer.concat([PNG.sync.write(image, { filterType: 0 })], bytes);
  };
  const before = await visitor.address();
  for (const tooLarge of [png(5001, 2, 1000), png(2, 2, 20_000_001)]) {
    await choose(Buffer.from("something else"));
    await expect(problem).toContainText("not a picture");
    await choose(tooLarge);
    await expect(problem).toContainText("too large");
  }
  expect(await visitor.address()).toBe(before);
  await choose(png(5000, 5000, 20_000_000));
  await expect(problem).toBeEmpty();
  expect(await visitor.address()).not.toBe(before);
});

test("a file to open has 2 MB", async ({ visitor, host }) => {
  await visitor.open();
  await visitor.panel("My games");
  const choose = (bytes: number) => {
    const buffer = Buffer.from(`<iframe src="${host.url}#snake"></iframe>`.padEnd(bytes));
    return visitor.page
      .getByLabel("Open a file")
      .setInputFiles({ name: "a.html", mimeType: "text/html", buffer });
  };
  await choose(2_000_001);
  await expect(visitor.page.locator("#open-problem")).toContainText("over 2 MB");
  await choose(2_000_000);
  await expect(visitor.title).toHaveText("Snake");
});

test("a QR code holds 2,953 characters", async ({ visitor, host }) => {
  const { page } = visitor;
  await page.route(/\/x+\//, async (route) => {
    const url = route
      .request()
      .url()
      .replace(/.*\/x+\//, host.url);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  for (const [length, label] of [
    [2953, "QR code of the link"],
    [2954, "This link is too long for a QR code."],
  ] as const) {
    const ending = "/#snake";
    await visitor.open(`${host.origin}/`.padEnd(length - ending.length, "x") + ending);
    await visitor.panel("Share");
    await expect(page.locator("#game-offer .qr")).toHaveAttribute("aria-label", label);
  }
});
