import { expect, linkTo, test } from "./support/visitor.ts";

test("a record outlives the page", async ({ visitor }) => {
  await visitor.open();
  const score = await visitor.race(2);
  await expect(visitor.status).toContainText("New record!");
  await visitor.reload();
  await expect(visitor.status).toContainText(`Best ${score}.`);
});

test("two tabs keep each other's records", async ({ visitor }) => {
  await visitor.open();
  const other = await visitor.secondTab();
  await visitor.race(1);
  await visitor.press("Space");
  await expect(visitor.status).toContainText("Enter your name");

  const best = await other.race(3);
  await other.open("#dodger");
  await other.press("Space");
  await other.pass(60_000);

  await visitor.press("Space", "Space", "Space");
  await visitor.reload();
  await expect(visitor.status).toContainText(`Best ${best}.`);
  await visitor.open("#dodger");
  await expect(visitor.status).toContainText("Best");
});

const faults = {
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  },
  full: () => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [fault, cause] of Object.entries(faults)) {
  test(`with storage ${fault}, play goes on and records last for the visit`, async ({
    visitor,
  }) => {
    await visitor.page.addInitScript(cause);
    await visitor.open();
    const score = await visitor.race(1);
    await visitor.button("Reset").click();
    await expect(visitor.status).toContainText(`Best ${score}.`);
  });
}

test("corrupt storage counts as empty", async ({ visitor }) => {
  await visitor.open();
  await visitor.panel("Setup");
  await visitor.page.getByLabel("Contrast").fill("40");
  await visitor.choose("Phone keypad");
  await visitor.race(1);
  for (const junk of ["", "{]", "é\u0000é99", "AAA99999999999999"]) {
    await visitor.page.evaluate((junk) => {
      for (const key of Object.keys(localStorage)) localStorage.setItem(key, junk);
    }, junk);
    await visitor.reload();
    await expect(visitor.status).toHaveText("Push any control to play.");
    await expect(visitor.page.locator("#stick")).toBeVisible();
  }
  await visitor.open("#dodger");
  await visitor.press("Space");
  await visitor.pass(60_000);
  await expect(visitor.status).toContainText("New record!");
});

test("each record is listed with its name, display, difficulty and unit", async ({
  visitor,
  host,
}) => {
  const records = visitor.page.locator("#records");
  await visitor.open(
    linkTo("base = 'dodger'\nscoring = 'time'\nchoose_difficulty = true", host.url),
  );
  await visitor.choose("Nokia");
  await visitor.press("Space", "ArrowDown");
  await expect(visitor.status).toHaveText("Choose the difficulty: hard.");
  await visitor.press("Space");
  await visitor.pass(120_000);
  const score = (await visitor.status.innerText()).match(/Score (\d+ ms)\./)?.[1];
  await visitor.press("Space", "ArrowDown", "Space", "Space", "Space");
  await visitor.reload();
  await expect(visitor.page.getByRole("radio", { name: "16x2", exact: true })).toBeChecked();
  await expect(records).toHaveText(`Records: ${score} by BAA (Nokia or OLED, hard)`);
});

for (const controls of ["Stick and switch", "One button"]) {
  test(`a name is typed, with ${controls.toLowerCase()} on the desk`, async ({ visitor }) => {
    await visitor.open("#dodger");
    await visitor.panel("Setup");
    await visitor.choose(controls);
    await visitor.press("Space");
    await visitor.pass(60_000);
    await visitor.press("Space", "w", "x", "Backspace", "a", "P");
    await expect(visitor.status).toHaveText("Enter your name: WAP.");
    await visitor.press("Enter");
    await expect(visitor.page.locator("#records")).toHaveText(/^Records: \d+ by WAP /);
  });
}

for (const waitMs of [700, 60_000]) {
  test(`a name that is typed ${waitMs} ms into “New record!” keeps its first letter`, async ({
    visitor,
  }) => {
    await visitor.open("#dodger");
    await visitor.press("Space");
    while (!(await visitor.status.innerText()).includes("New record!")) await visitor.pass(200);
    await visitor.pass(waitMs);
    await visitor.press("p", "a", "d");
    await expect(visitor.status).toHaveText("Enter your name: PAD.");
  });
}

test("tapping fire through a crash signs nothing, and starts nothing", async ({ visitor }) => {
  await visitor.open("#dodger");
  await visitor.press("Space");
  while (!(await visitor.status.innerText()).includes("Game over")) await visitor.pass(200);
  for (let tap = 0; tap < 25; tap++) {
    await visitor.press("Space");
    await visitor.pass(200);
  }
  await expect(visitor.status).toContainText("New record!");
});
