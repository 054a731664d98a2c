// What a class sends its teacher.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const CLASSICS = ["space-race", "snake", "bunny-hop", "deep-dive", "starship"];
const SCRIPTS = ["flappy-bat", "cliff-walk", "quick-draw"];

/** Writes so many different games into `folder`, a third of them in Python, and gives their files. */
export function gameFiles(count: number, folder: string) {
  return Array.from({ length: count }, (_, at) => {
    const [title, isScript] = [`Game ${at + 1}`, at % 3 === 1];
    const path = join(folder, `${String(at).padStart(3, "0")}.${isScript ? "py" : "toml"}`);
    const script = readFileSync(`games/scripts/${SCRIPTS[(at % 9) >> 2]}.py`, "utf8");
    writeFileSync(
      path,
      isScript
        ? script.replace(/^TITLE.*/m, `TITLE = "${title}"\nAUTHOR = "Pupil ${at + 1}"`)
        : `base = "${CLASSICS[at % CLASSICS.length]}"\ntitle = "${title}"`,
    );
    return path;
  });
}

/** A chat with each link in one of the shapes that it arrives in, and one more that is cut short. */
export function messyMessage(links: string[]) {
  const shapes: ((link: string) => string)[] = [
    (link) => `[10:32] Ada: here is mine, ${link}!`,
    (link) => `Bo wrote:\r\n> ${link.replace(/.{40}(?=.)/g, "$&\r\n> ")}\r\nThanks`,
    (link) => `3/9/2026 10:40\tCy\t${link}\t7B`,
    (link) => `https://filter.example/?url=${encodeURIComponent(link)}&data=1`,
    (link) => `my score = 12 (${link}) ${link}`,
    (link) => link.split("#")[1] ?? "",
  ];
  const lines = links.map((link, at) => shapes[at % shapes.length]?.(link));
  return [...lines, `Zed: ${links[0]?.slice(0, -1)}`].join("\n");
}
