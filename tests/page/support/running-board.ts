// The shipped firmware on the emulator, in step with the page's virtual clock.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { audit } from "./audit.ts";
import { installBluetooth, MODULES, type Module } from "./bluetooth.ts";
import { installSerial } from "./board.ts";
import { expect, type Visitor } from "./visitor.ts";

const SLICE_MS = 50;
const PATIENCE_MS = 30_000;

export const KEYS = { none: 0, up: 1, down: 2, left: 4, right: 8, button: 16 };

interface Options {
  /** A game's name, or a link to a game or cartridge. */
  games: string;
  /** The text of the rig file that the firmware is made for. */
  rig: string;
  /** How it is really wired, if that is another way. */
  desk?: string;
  /** Opening a USB port resets the board. Any other way, it is running already. */
  via?: "USB" | "an HC-05" | keyof typeof MODULES;
}

declare global {
  /** What the page has done to the line since the board last looked. */
  var traffic: [action: string, bytes: number[]][];
}

/** Switches a board on, before the page loads. */
export async function switchOn(visitor: Visitor, { games, rig, desk = rig, via = "USB" }: Options) {
  const { page } = visitor;
  const emulator = spawn("target/debug/running-board", [games, rig, desk], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  page.on("close", () => emulator.kill());
  const lines = createInterface(emulator.stdout)[Symbol.asyncIterator]();
  async function ask(...words: (string | number)[]): Promise<number[]> {
    emulator.stdin.write(`${words.join(" ")}\n`);
    // simavr has remarks of its own.
    for (;;) {
      const { value, done } = await lines.next();
      if (done) throw new Error("the emulator has stopped");
      if (value.startsWith("=")) return JSON.parse(value.slice(1));
    }
  }

  const module = (MODULES as Record<string, Module>)[via];
  await page.addInitScript(installSerial, 9600);
  await page.addInitScript((via) => {
    usb.isBluetooth = via === "an HC-05";
    // The stand-in then passes bytes on without waiting for a reset.
    usb.hasDtr = false;
    window.traffic = [];
    window.cable = async (action, bytes = []) => void traffic.push([action, bytes]);
  }, via);
  await page.addInitScript(installBluetooth, module ?? MODULES["an HM-10"]);
  await ask("reset");
  for (let ms = 0; via !== "USB" && ms < 2500; ms += 250) await ask("run", 250);

  const board = {
    /** All that the page has sent, and all that the board has. */
    received: "",
    said: "",
    /** While it is set, what the board says goes nowhere. */
    isMuffled: false,

    async pass(ms: number) {
      for (let left = ms; left > 0; left -= SLICE_MS) {
        const sent: number[] = [];
        for (const [action, bytes] of await page.evaluate(() => traffic.splice(0))) {
          if (action === "open" && via === "USB") await ask("reset");
          sent.push(...bytes);
        }
        const said = await ask("run", SLICE_MS, ...sent);
        board.received += String.fromCharCode(...sent);
        board.said += String.fromCharCode(...said);
        await page.evaluate(
          ([bytes, isRadio, ms]) => {
            (isRadio ? radio : usb).deliver(bytes);
            pass(ms);
          },
          [board.isMuffled ? [] : said, Boolean(module), SLICE_MS] as const,
        );
      }
    },

    /** Lets time pass until the element's text, or else its label, holds `words`. */
    async until(selector: string, words: string) {
      const read = () =>
        page.evaluate((selector) => {
          const element = document.querySelector(selector);
          return element?.textContent || element?.ariaLabel || "";
        }, selector);
      for (let ms = 0; ms < PATIENCE_MS && !(await read()).includes(words); ms += SLICE_MS)
        await board.pass(SLICE_MS);
      expect(await read()).toContain(words);
    },

    hold: (key: keyof typeof KEYS) => ask("keys", KEYS[key]),

    async tap(key: keyof typeof KEYS) {
      await board.hold(key);
      await board.pass(SLICE_MS);
      await board.hold("none");
      await board.pass(SLICE_MS);
    },

    pixels: () => ask("frame"),

    /** The display, in the form of `Visitor.lcd`. */
    async lcd() {
      const bits = (await board.pixels()).join("");
      return bits.replace(/..../g, (four) => Number.parseInt(four, 2).toString(16));
    },
  };
  return board;
}

export type RunningBoard = Awaited<ReturnType<typeof switchOn>>;

/** Has axe look at the page, on real timers, while the board's time and the page's stand still. */
export async function auditStill(visitor: Visitor, place: string) {
  const virtual = await visitor.page.evaluateHandle(() => {
    const virtual = { setTimeout };
    const soon = (run: () => void, ms = 0) => {
      const id = setInterval(() => [clearInterval(id), run()], ms);
    };
    Object.assign(window, { setTimeout: soon });
    return virtual;
  });
  await audit(visitor, place);
  await virtual.evaluate((virtual) => void Object.assign(window, virtual));
}
