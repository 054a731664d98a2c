// The shipped WebAssembly must print what the command prints, and stop where it stops.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, run, test } from "./support/visitor.ts";

const PROGRAMS = 30;

/** The serial line breaks long lines. */
const unbroken = (text: string) => text.replace(/\s/g, "");

test("random programs print and stop as on the host", async ({ visitor }, info) => {
  const [path, log] = [info.outputPath("random.py"), visitor.page.locator("#serial-log")];
  let stopped = 0;
  for (let seed = 100; seed < 100 + PROGRAMS; seed++) {
    writeFileSync(
      path,
      `print("<")\n${run("dotcade-trace", ["program", `${seed}`])}\ngame.win()\n`,
    );
    const host = spawnSync("target/debug/dotcade", ["run", path], { encoding: "utf8" });
    const line = host.stderr.match(/\.py:(\d+):/)?.[1];
    await visitor.open(`#${run("dotcade", ["link", path]).trim().split("#").at(-1)}`);
    await visitor.page.locator("#module").focus();
    await visitor.start();
    await visitor.panel("Setup");
    await expect
      .poll(
        async () => unbroken((await log.textContent()) ?? "").replace("GAMEOVER0", ""),
        `seed ${seed}`,
      )
      .toContain(unbroken(host.stdout) + (line ? `Line${line}:` : "WON0"));
    stopped += Number(line !== undefined);
  }
  expect(stopped).toBeGreaterThan(0);
});
