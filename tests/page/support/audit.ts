import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Visitor } from "./visitor.ts";

/** axe waits on timers, so it needs real ones. */
export async function audit({ page }: Visitor, place: string) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target}`),
  );
  expect.soft(found, place).toEqual([]);
}
