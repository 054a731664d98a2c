import type { Locator } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";

/** What a decoder that is not ours reads from the code as the page shows it. */
export async function scan(code: Locator) {
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  return jsQR.default(new Uint8ClampedArray(data), width, height)?.data;
}
