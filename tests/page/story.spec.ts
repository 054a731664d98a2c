// Space Race becomes Cat Dodges Rain, and goes to a friend.

import type { Locator } from "@playwright/test";
import { dotcade, expect, PHONE, test } from "./support/visitor.ts";

const picture = (toml: string, key: string) => toml.split(`${key} = '''`)[1]?.split("'''")[0];

for (const [way, device, use] of [
  ["by mouse", {}, (part: Locator) => part.click()],
  ["by touch at 360x640", PHONE, (part: Locator) => part.tap()],
] as const) {
  test(`a remix is made, sent, played and answered, ${way}`, async ({ arrive }) => {
    const options = { ...device, permissions: ["clipboard-read", "clipboard-write"] };
    const author = await arrive(options);
    await author.open();
    await use(author.button("Remix"));
    await author.page.getByLabel("Title", { exact: true }).fill("Cat Dodges Rain");
    await use(author.button("Cat"));
    await use(author.page.getByRole("radio", { name: "Enemy" }));
    await use(author.button("Raindrop"));
    await use(author.page.getByRole("radio", { name: "Rules" }));
    await author.field("Lives").fill("2");
    await expect(author.page.locator("#lcd")).toBeInViewport({ ratio: 1 });
    await use(author.button("Share"));
    await use(author.button("Copy link"));
    await expect(author.page.getByText("Copied.")).toBeInViewport();
    const link = await author.page.evaluate(() => navigator.clipboard.readText());
    expect(link).toMatch(/\/#[A-Za-z0-9]+$/);

    const [remix, rainyDay] = [dotcade("show", link), dotcade("show", "rainy-day")];
    expect(remix).toContain("\nlives = 2 ");
    for (const key of ["sprite.ship", "glyph.ship", "sprite.enemy"]) {
      expect(picture(remix, key)).toContain("#");
      expect(picture(remix, key)).toBe(picture(rainyDay, key));
    }

    const friend = await arrive(options);
    await friend.open(link);
    await expect(friend.title).toHaveText("Cat Dodges Rain");
    await use(author.button("Play"));
    await author.settle();
    expect(await friend.lcd()).toBe(await author.lcd());
    await use(friend.page.locator("#lcd"));
    await expect(friend.status).toHaveText("Playing. Score 0. Lives 2.");
    await friend.pass(30_000);
    const score = (await friend.status.innerText()).match(/^Game over. Score (\d+)/)?.[1];
    await use(friend.button("Challenge a friend"));
    await use(friend.page.getByRole("group", { name: "The challenge" }).getByText("Copy link"));
    await expect(friend.page.getByText("Copied.")).toBeInViewport();

    await author.open(await friend.page.evaluate(() => navigator.clipboard.readText()));
    await expect(author.status).toContainText(`Can you beat ${score}?`);
  });
}
