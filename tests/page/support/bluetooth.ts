// A stand-in for `navigator.bluetooth`, with one serial module in range.

/** Each characteristic is its abilities, and whether it leads to the board. */
export interface Module {
  service: string;
  characteristics: [abilities: string[], isWired: boolean][];
}

const FFE0 = "0000ffe0-0000-1000-8000-00805f9b34fb";

export const MODULES = {
  "an HM-10": {
    service: FFE0,
    characteristics: [
      [["writeWithoutResponse"], false],
      [["notify", "writeWithoutResponse"], true],
    ],
  },
  "a Nordic UART": {
    service: "6e400001-b5a3-f393-e0a9-e50e24dcca9e",
    characteristics: [
      [["notify"], true],
      [["write"], true],
    ],
  },
} satisfies Record<string, Module>;

declare global {
  var radio: {
    isInRange: boolean;
    gatt: { connected: boolean; disconnect(): void };
    deliver(bytes: number[]): void;
  };
}

/** As strict as the specification about gestures, permissions and one operation at a time. */
export function installBluetooth({ service, characteristics }: Module) {
  const fail = (name: string) => new DOMException("", name);
  let [allowed, isBusy]: [string[], boolean] = [[], false];
  let notifying: EventTarget | undefined;
  async function operate<T>(act: () => T) {
    if (!gatt.connected || isBusy) throw fail("NetworkError");
    isBusy = true;
    await Promise.resolve();
    isBusy = false;
    return act();
  }
  const all = characteristics.map(([abilities, isWired]) => {
    const needing = (ability: string, act: (bytes: Uint8Array) => void) => (bytes: Uint8Array) =>
      operate(() => {
        if (!abilities.includes(ability) || bytes?.length > 20) throw fail("NotSupportedError");
        act(bytes);
      });
    const write = (bytes: Uint8Array) => isWired && cable("write", [...bytes]);
    const it: EventTarget = Object.assign(new EventTarget(), {
      properties: Object.fromEntries(abilities.map((ability) => [ability, true])),
      writeValueWithResponse: needing("write", write),
      writeValueWithoutResponse: needing("writeWithoutResponse", write),
      startNotifications: needing("notify", () => {
        notifying = it;
      }),
    });
    return it;
  });
  const gatt = {
    connected: false,
    async connect() {
      if (!radio.isInRange) throw fail("NetworkError");
      gatt.connected = true;
      return gatt;
    },
    disconnect() {
      [gatt.connected, notifying] = [false, undefined];
    },
    getPrimaryServices: () =>
      operate(() => {
        if (!allowed.includes(service)) throw fail("NotFoundError");
        return [{ getCharacteristics: () => operate(() => all) }];
      }),
  };
  window.radio = {
    isInRange: true,
    gatt,
    deliver(bytes) {
      for (let at = 0; notifying && at < bytes.length; at += 20) {
        const value = new DataView(Uint8Array.from(bytes.slice(at, at + 20)).buffer);
        Object.assign(notifying, { value }).dispatchEvent(new Event("characteristicvaluechanged"));
      }
    },
  };
  async function requestDevice({ optionalServices }: { optionalServices: string[] }) {
    if (!navigator.userActivation.isActive) throw fail("SecurityError");
    allowed = optionalServices;
    return { gatt };
  }
  Object.defineProperty(navigator, "bluetooth", { value: { requestDevice } });
}
