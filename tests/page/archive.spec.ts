// The archive, unpacked far from the checkout, as in a room with no network.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { SITE } from "./support/host.ts";
import { expect, test } from "./support/visitor.ts";

let home: string;
let unpacked: string;
/** With no PATH, so with no compiler or AVR tools. */
const bare = () => ({ cwd: home, env: {} });

test.beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), "dotcade à l'école "));
  const packing = ["pack", SITE, "target/debug/dotcade", home];
  const archive = execFileSync("./dev", packing, { encoding: "utf8" }).trim();
  execFileSync("tar", ["xf", archive], { cwd: home });
  unpacked = join(home, basename(archive, ".tar.gz"));
  symlinkSync(join(unpacked, "dotcade"), join(home, "dotcade"));
});

test.afterAll(() => rmSync(home, { recursive: true }));

test("its command serves its site, which plays a link and makes the same firmware", async ({
  visitor,
}) => {
  const dotcade = (...args: string[]) => String(execFileSync("./dotcade", args, bare())).trim();
  const server = spawn("./dotcade", ["serve", "--port", "0"], bare());
  try {
    const [site] = await once(createInterface(server.stdout), "line");
    writeFileSync(join(home, "mine.toml"), "base = 'space-race'\ntitle = 'Room 12'");
    await visitor.open(dotcade("link", "mine.toml", "--site", site));
    expect(visitor.page.url()).toContain(site);
    await expect(visitor.title).toHaveText("Room 12");
    expect(await visitor.race(2)).toBeGreaterThanOrEqual(2);

    await visitor.panel("Board");
    await visitor.rig("nokia-joystick");
    dotcade("hex", "mine.toml", "--rig", "nokia-joystick", "-o", "mine.hex");
    const { bytes } = await visitor.download("Download firmware");
    expect(String(bytes)).toBe(readFileSync(join(home, "mine.hex"), "utf8"));
  } finally {
    server.kill();
  }
});

test("it has the manual, and the licences of the command's and the site's libraries", () => {
  const files = readdirSync(unpacked, { recursive: true }).join("\n");
  for (const file of [
    /^START-HERE.txt$/m,
    /^docs\/board.md$/m,
    /^licences\/LICENSE-MIT$/m,
    /^licences\/libraries\/serialport-.*\/LICENSE/m,
    /^licences\/libraries\/wasm-bindgen-.*\/LICENSE/m,
  ])
    expect(files).toMatch(file);
});
