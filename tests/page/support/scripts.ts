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

export const editor = ({ page }: Visitor) =>
  page.getByRole("textbox", { name: "Code", exact: true });

/** All of the text in the code editor, which draws only the lines in sight. */
export const textInEditor = ({ page }: Visitor) =>
  page.locator("code-editor").evaluate((element: HTMLElement & { text: string }) => element.text);

/** Pastes `text` over all of the code. */
export async function write(visitor: Visitor, text: string) {
  await visitor.remix("Code");
  await editor(visitor).focus();
  await visitor.press("Control+a");
  await visitor.page.keyboard.insertText(text);
}
