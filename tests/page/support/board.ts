// A board on the emulator, with its real bootloader, behind a stand-in for `navigator.serial`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";

/** What the stand-in has seen, and how it is to misbehave. */
export interface Usb {
  requests: number;
  isOpen: boolean;
  /** The name of the error that the next choice of port ends in. */
  refusal: string;
  isBusy: boolean;
  /** Without DTR, only opening the port resets the board. With it, only DTR does. */
  hasDtr: boolean;
  /** Whether the port has stopped taking bytes, as a Bluetooth one out of range does. */
  isStalled: boolean;
  /** A Bluetooth port has no USB ids, and counts as connected only while it is open. */
  isBluetooth: boolean;
  /** Which of Arduino's products it says that it is. */
  product: number;
  /** The page writes that get through before the cable is pulled. */
  pagesLeft: number;
  deliver(bytes: number[]): void;
  unplug(): void;
  /** It comes back as a new port. */
  replug(): void;
}

declare global {
  var usb: Usb;
  function cable(action: "open" | "close" | "write", bytes?: number[]): Promise<void>;
}

/** As strict as the specification about locks and states. Replies come a byte at a time. */
export function installSerial(boardBaud: number) {
  let input: ReadableStreamDefaultController | undefined;
  let [readable, writable]: [ReadableStream | null, WritableStream | null] = [null, null];
  let [baud, isPluggedIn, dtr, isInBootloader] = [0, true, true, false];
  const fail = (name: string) => new DOMException("", name);
  const breakInput = (name: string) => {
    input?.error(fail(name));
    [input, readable] = [undefined, null];
  };
  window.usb = {
    requests: 0,
    isOpen: false,
    refusal: "",
    isBusy: false,
    hasDtr: true,
    isStalled: false,
    isBluetooth: false,
    product: 0x43,
    pagesLeft: Number.POSITIVE_INFINITY,
    deliver(bytes) {
      for (const byte of bytes) input?.enqueue(Uint8Array.of(byte));
    },
    unplug() {
      isPluggedIn = false;
      breakInput("NetworkError");
    },
    replug() {
      [port, isPluggedIn] = [Object.create(port), true];
      serial.dispatchEvent(Object.defineProperty(new Event("connect"), "target", { value: port }));
    },
  };
  async function write(bytes: Uint8Array, { signal }: WritableStreamDefaultController) {
    if (usb.isStalled) await new Promise((_, abort) => signal.addEventListener("abort", abort));
    if (bytes[0] === 0x64 && usb.pagesLeft-- === 0) usb.unplug();
    if (!isPluggedIn) {
      writable = null;
      throw fail("NetworkError");
    }
    // The firmware itself talks at 9600.
    if ((baud === boardBaud && isInBootloader) || baud === 9600) await cable("write", [...bytes]);
    else setTimeout(() => breakInput("FramingError"), 100);
  }
  let port = {
    getInfo: () =>
      usb.isBluetooth
        ? { bluetoothServiceClassId: "00001101-0000-1000-8000-00805f9b34fb" }
        : { usbVendorId: 0x2341, usbProductId: usb.product },
    get connected(): boolean {
      return isPluggedIn && this === port && (usb.isOpen || !usb.isBluetooth);
    },
    get readable() {
      if (!usb.isOpen || !isPluggedIn) return null;
      readable ??= new ReadableStream({
        start(controller) {
          input = controller;
        },
        cancel() {
          [input, readable] = [undefined, null];
        },
      });
      return readable;
    },
    get writable() {
      return writable;
    },
    async open({ baudRate }: { baudRate: number }) {
      if (usb.isOpen) throw fail("InvalidStateError");
      if (usb.isBusy || !isPluggedIn || this !== port) throw fail("NetworkError");
      await cable("open");
      [dtr, isInBootloader] = [true, !usb.hasDtr];
      [usb.isOpen, baud, writable] = [true, baudRate, new WritableStream({ write })];
    },
    async setSignals({ dataTerminalReady = dtr }) {
      if (!usb.isOpen) throw fail("InvalidStateError");
      if (!usb.hasDtr) throw fail("NetworkError");
      isInBootloader ||= dataTerminalReady && !dtr;
      dtr = dataTerminalReady;
    },
    async close() {
      if (!usb.isOpen) throw fail("InvalidStateError");
      if (readable?.locked || writable?.locked) throw new TypeError("a stream is locked");
      await Promise.all([readable?.cancel(), writable?.abort()]);
      await cable("close");
      [usb.isOpen, readable, writable] = [false, null, null];
    },
  };
  async function requestPort() {
    if (!navigator.userActivation.isActive) throw fail("SecurityError");
    if (usb.refusal) throw fail(usb.refusal);
    [usb.requests, isPluggedIn] = [usb.requests + 1, true];
    return port;
  }
  const serial = Object.assign(new EventTarget(), { requestPort });
  Object.defineProperty(navigator, "serial", { value: serial });
}

/** Plugs a new board in, before the page loads. `rig` is the text of a rig file. */
export async function plugIn(page: Page, rig: string, baud: number) {
  const emulator = spawn("target/debug/emulated-board", [rig], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  page.on("close", () => emulator.kill());
  const lines = createInterface(emulator.stdout)[Symbol.asyncIterator]();
  async function ask(line: string) {
    emulator.stdin.write(`${line}\n`);
    // simavr has remarks of its own.
    for (;;) {
      const { value, done } = await lines.next();
      if (done || /^\w+$/.test(value)) return value;
    }
  }

  let socket: Socket | undefined;
  await page.exposeFunction("cable", async (action: string, bytes: number[]) => {
    if (action === "write") socket?.write(Uint8Array.from(bytes));
    else if (action === "close") socket?.destroy();
    else {
      socket = connect({ host: "127.0.0.1", port: Number(await ask("serve")), noDelay: true });
      socket.on("data", (data: Buffer) => page.evaluate((it) => usb.deliver(it), [...data]));
      await once(socket, "connect");
    }
  });
  await page.addInitScript(installSerial, baud);
  return { plays: async (link: string) => (await ask(link)) === "true" };
}
