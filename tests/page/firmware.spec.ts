import { readFileSync, writeFileSync } from "node:fs";
import { dotcade, expect, test } from "./support/visitor.ts";

test("Download firmware gives the bytes of `dotcade hex`, for every rig", async ({
  visitor,
}, info) => {
  const [toml, hex] = [info.outputPath("mine.toml"), info.outputPath("mine.hex")];
  writeFileSync(toml, 'base = "dodger"\ntitle = "../My <Game>"\nstep_ms = 250');
  await visitor.open(dotcade("link", toml, "--site", visitor.host.url));
  await visitor.panel("Board");

  const rigs = await visitor.page
    .locator("#rigs input")
    .evaluateAll((radios) => radios.map((radio) => (radio as HTMLInputElement).value));
  expect(rigs).toHaveLength(10);
  for (const rig of rigs) {
    await visitor.rig(rig);
    const file = await visitor.download("Download firmware");
    dotcade("hex", toml, "--rig", rig, "-o", hex);
    expect(file.name).toBe(`my-game-${rig}.hex`);
    expect(file.bytes.equals(readFileSync(hex))).toBe(true);
  }
});

test("it says what the rig's display changes about the game", async ({ visitor }) => {
  await visitor.open("#snake");
  await visitor.panel("Board");
  await visitor.rig("lcd-one-button");
  await expect(visitor.page.locator("#firmware-note")).toContainText("16 by 4 cells");
});
