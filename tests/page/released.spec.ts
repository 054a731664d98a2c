// What the first release kept in the browser still opens. `STORED` never changes.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/visitor.ts";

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
