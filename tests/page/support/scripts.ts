// Scripts for the tests, and the way a visitor opens one.

import { readFileSync } from "node:fs";
import { expect, type Visitor } from "./visitor.ts";

export const FLAPPY = readFileSync("games/scripts/flappy-bat.py", "utf8");

/** Picks a file with this text under My games. */
export async function pick(visitor: Visitor, text: string, name = "game.py") {
  await visitor.panel("My games");
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  await visitor.page.getByLabel("Open a file").setInputFiles(file);
}

/** Opens the site and then a script, and gives its link. */
export async function openScript(visitor: Visitor, text: string) {
  await visitor.open();
  await pick(visitor, text);
  await expect(visitor.title).toHaveText(text.match(/^TITLE = "(.*)"/m)?.[1] ?? "Untitled");
  await visitor.loaded();
  return visitor.address();
}
