// What each release kept in the browser still opens. `STORED` and `BACKUP` never change.

import { readFileSync } from "node:fs";
import { textInEditor } from "./support/scripts.ts";
import { dotcade, expect, test, type Visitor } from "./support/visitor.ts";

const RIG = readFileSync("tests/emulator/tests/board/first-release/rig.toml", "utf8");
const STORED = {
  "dotcade.1.record.1214107046": "ADA41",
  "dotcade.1.slow-record.1214107046": "---57",
  "dotcade.1.setting.slow": "on",
  "dotcade.1.setting.contrast": "72",
  "dotcade.1.setting.controls": "two-buttons",
  "dotcade.1.draft.1798761600000-7": "1798761600000 A2m8losvQKEitfh6U37Gr5xcFW69Rq",
  "dotcade.1.cartridge": "P9JYRVFiPxjxNY2",
  "dotcade.1.rig": RIG,
  "dotcade.1.own-rig": RIG,
};

test("the first release's records, settings, draft, cartridge and rig", async ({ visitor }) => {
  const { page } = visitor;
  await page.addInitScript((stored) => Object.assign(localStorage, stored), STORED);
  await visitor.open();
  await expect(visitor.status).toContainText("Best 57 in slow motion.");
  await visitor.panel("Setup");
  await expect(page.getByRole("slider", { name: "Contrast" })).toHaveValue("72");
  await expect(page.getByRole("radio", { name: "Two buttons" })).toBeChecked();
  await page.getByRole("switch", { name: "Slow motion" }).uncheck();
  await expect(visitor.status).toContainText("Best 41.");

  await visitor.panel("My games");
  await expect(page.locator("#mine")).toContainText("First Draft");

  await visitor.panel("Board");
  await expect(page.getByRole("radio", { name: "My rig" })).toBeChecked();
  await page.getByText("Change the wiring").click();
  expect(String((await visitor.download("Save rig file")).bytes)).toContain('backpack = "mjkdz"');
  await visitor.choose("My cartridge");
  await expect(page.locator("#cartridge a")).toHaveText(["Snake", "Slalom"]);
});

const SECOND = "tests/emulator/tests/board/second-release";
const BACKUP = `${SECOND}/backup.txt`;

const ARRIVALS = {
  async storage(visitor: Visitor) {
    const stored = [...readFileSync(BACKUP, "utf8").matchAll(/^(\S+?)=(.*)/gm)].map(
      ([, key, value = ""]) => [`dotcade.1.${key}`, decodeURIComponent(value)],
    );
    await visitor.open();
    await visitor.page.evaluate(
      (stored) => Object.assign(localStorage, stored),
      Object.fromEntries(stored),
    );
    await visitor.reload();
  },
  async backup(visitor: Visitor) {
    await visitor.open();
    await visitor.panel("My games");
    await visitor.field("Restore").setInputFiles(BACKUP);
    await expect(visitor.page.locator("#mine-news")).toContainText("Brought back");
  },
};

for (const [name, arrive] of Object.entries(ARRIVALS))
  test(`the second release's ${name}: a script, a record, a mission, a collection and a rig`, async ({
    visitor,
  }) => {
    const { page } = visitor;
    await arrive(visitor);
    await visitor.panel("My games");
    await page.getByRole("link", { name: "Not Yet" }).click();
    await visitor.remix("Code");
    await expect.poll(() => textInEditor(visitor)).toBe('TITLE = "Not Yet"\nif True\n    pass\n');

    await visitor.open(dotcade("link", `${SECOND}/script.py`, "--site", visitor.host.url).trim());
    await expect(visitor.status).toContainText("Best 123.");
    await visitor.panel("Board");
    await page.getByText("Change the wiring").click();
    expect(String((await visitor.download("Save rig file")).bytes)).toContain('buzzer = "D44"');

    await visitor.panel("Games");
    await visitor.button("Learn Python").click();
    await page.getByRole("button", { name: /^1\. Draw your ship.*1 of 3/ }).click();
    await expect.poll(() => textInEditor(visitor)).toContain("##.#.##");
    await expect(visitor.button("Step 2")).toHaveAttribute("aria-current", "true");

    await visitor.panel("My games");
    await page.getByRole("link", { name: "Year 7" }).click();
    await expect(async () => {
      await visitor.pass(20);
      const titles = await page.locator("#exhibits strong").allTextContents();
      expect(titles).toEqual(["Three Taps", "Second Release"]);
    }).toPass();
  });
