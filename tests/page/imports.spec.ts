// Pictures and tunes from other programs.

import { readFileSync } from "node:fs";
import { auditStill } from "./support/running-board.ts";
import { expect, test, type Visitor } from "./support/visitor.ts";

const KEY = [
  ".###........",
  "#...#.......",
  "#.#.########",
  "#...#...#.#.",
  ".###....#.#.",
  "..........#.",
  "..#.........",
  ".###........",
];

/** The dark part of a picture in the game on show. */
async function trimmed(visitor: Visitor, key = "sprite.ship") {
  const text = (await visitor.toml()).split(`${key} = '''\n`)[1]?.split("'''")[0] ?? "";
  const rows = text
    .replace(/^(\.+\n)+|(?<=\n)(\.+\n)+$/g, "")
    .trim()
    .split("\n");
  const inked = rows.filter((row) => row.includes("#"));
  const left = Math.min(...inked.map((row) => row.indexOf("#")));
  const right = Math.max(...inked.map((row) => row.lastIndexOf("#")));
  return rows.map((row) => row.slice(left, right + 1));
}

async function paste(visitor: Visitor, game: string, text: string) {
  await visitor.open(`#${game}`);
  await visitor.remix("Pictures");
  await visitor.page.getByText("Arduino byte array").click();
  await visitor.field("Byte array").fill(text);
}

const sketch = (name: string) => readFileSync(`share/tests/import/cases/${name}.h`, "utf8");

test("where bytes can be read in several ways, each is on offer", async ({ visitor }) => {
  await paste(visitor, "space-race", sketch("columns").replace(/^[^{]*/, ""));
  const readings = visitor.page.locator("#picture-readings button");
  expect(await readings.count()).toBeGreaterThan(1);
  await expect(readings.first()).toBeInViewport();
  await auditStill(visitor, "the readings");
  await readings.nth(1).click();
  const other = await trimmed(visitor);
  await readings.filter({ hasText: "12 x 8, in columns" }).first().click();
  expect(await trimmed(visitor)).toEqual(KEY);
  expect(other).not.toEqual(KEY);
});

test("of several glyphs, one goes to each frame", async ({ visitor }) => {
  await paste(visitor, "starship", sketch("several-glyphs"));
  const first = await trimmed(visitor, "glyph.ship");
  expect(first).toEqual(["..#..", ".###.", "#.#.#", "#####", ".#.#.", "#...#"]);
  await visitor.choose("Frame 2");
  await visitor.page.locator("#picture-readings button").nth(1).click();
  expect(await trimmed(visitor, "glyph.ship")).toEqual(first);
  expect((await trimmed(visitor, "glyph.ship_2")).join()).toContain("#");
  expect(await trimmed(visitor, "glyph.ship_2")).not.toEqual(first);
});

test("a glyph that is pasted while the Nokia is on show is that very glyph on the 16x2", async ({
  visitor,
}) => {
  await paste(visitor, "space-race", "{4, 14, 31, 4, 4, 0, 0, 0}");
  expect(await trimmed(visitor, "glyph.ship")).toEqual([
    "..#..",
    ".###.",
    "#####",
    "..#..",
    "..#..",
  ]);
  expect((await trimmed(visitor))[4]).toBe("##########");
});

for (const type of ["image/png", "image/jpeg", "image/webp", "image/svg+xml"]) {
  test(`enlarged pixel art, light on black, comes in pixel for pixel from ${type}`, async ({
    visitor,
  }) => {
    await visitor.open("#space-race");
    await visitor.remix("Pictures");
    const dots = KEY.flatMap((row, y) =>
      [...row].flatMap((dot, x) =>
        dot === "#" ? [`M${16 * (x + 2)} ${16 * (y + 2)}h16v16h-16z`] : [],
      ),
    ).join("");
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="192"><rect width="256" height="192"/><path fill="#fff" d="${dots}"/></svg>`;
    const url = await visitor.page.evaluate(
      ([dots, type]) => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 192 });
        const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
        pen.fillRect(0, 0, 256, 192);
        pen.fillStyle = "#fff";
        pen.fill(new Path2D(dots));
        return canvas.toDataURL(type);
      },
      [dots, type],
    );
    const buffer = type.includes("svg")
      ? Buffer.from(svg)
      : Buffer.from(url.split(",")[1] ?? "", "base64");
    await visitor.field("Import a picture").setInputFiles({ name: "key", mimeType: type, buffer });
    await expect.poll(() => trimmed(visitor)).toEqual(KEY);
  });
}

test("a ringtone and a sketch's melody become tunes, and a long one says what was kept", async ({
  visitor,
}) => {
  await visitor.open();
  await visitor.remix("Tunes");
  const notes = visitor.field("Notes");
  for (const [text, tune] of [
    ["int jingle[] = { NOTE_D5, NOTE_FS5, 0, NOTE_A5 };", /^D5\S* F#5\S* -\S* A5\S*$/],
    ["Hop:d=8,o=5,b=150:c,e,4g,p,16f#6,4a.", /^C5\S* E5\S* G5\S* -\S* F#6\S* A5\S*$/],
  ] as const) {
    await notes.fill(text);
    await notes.blur();
    await expect(notes).toHaveValue(tune);
  }
  await notes.fill(`Long:d=8,o=5,b=150:${"c,".repeat(19)}e`);
  await expect(notes).toHaveAccessibleDescription(/has 20 notes, so only the first 16 are kept/);
});
