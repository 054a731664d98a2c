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
  "a module that indicates": {
    service: FFE0,
    characteristics: [[["indicate", "write"], true]],
  },
} satisfies Record<string, Module>;

declare global {
  var radio: {
    requests: number;
    gatt: { connected: boolean };
    setInRange(isInRange: boolean): void;
    deliver(bytes: number[]): void;
  };
}

/** As strict as the specification about gestures, permissions and one operation at a time. */
export function installBluetooth({ service, characteristics }: Module) {
  const fail = (name: string) => new DOMException("", name);
  let [allowed, isBusy, isInRange]: [string[], boolean, boolean] = [[], false, true];
  let [all, notifying]: [EventTarget[], EventTarget | undefined] = [[], undefined];
  /** Ends a call to `connect`, which waits for as long as the module is out of range. */
  let connecting: { arrive(): void; abort(error: DOMException): void } | undefined;
  async function operate<T>(act: () => T) {
    if (!gatt.connected || isBusy) throw fail("NetworkError");
    isBusy = true;
    await Promise.resolve();
    isBusy = false;
    if (!gatt.connected) throw fail("NetworkError");
    return act();
  }
  function characteristic([abilities, isWired]: Module["characteristics"][number]) {
    const needing = (any: string[], act: (bytes: Uint8Array) => void) => (bytes: Uint8Array) =>
      operate(() => {
        if (!all.includes(it)) throw fail("InvalidStateError");
        const isAble = any.some((ability) => abilities.includes(ability));
        if (!isAble || bytes?.length > 20) throw fail("NotSupportedError");
        act(bytes);
      });
    const write = (bytes: Uint8Array) => isWired && cable("write", [...bytes]);
    const it: EventTarget = Object.assign(new EventTarget(), {
      properties: Object.fromEntries(abilities.map((ability) => [ability, true])),
      writeValueWithResponse: needing(["write"], write),
      writeValueWithoutResponse: needing(["writeWithoutResponse"], write),
      startNotifications: needing(["notify", "indicate"], () => {
        notifying = it;
      }),
    });
    return it;
  }
  const gatt = {
    connected: false,
    async connect() {
      if (!isInRange)
        await new Promise<void>((arrive, abort) => {
          connecting = { arrive, abort };
        });
      // Those of an earlier connection are no longer valid.
      [gatt.connected, all] = [true, characteristics.map(characteristic)];
      return gatt;
    },
    disconnect() {
      connecting?.abort(fail("AbortError"));
      [gatt.connected, notifying] = [false, undefined];
    },
    getPrimaryServices: () =>
      operate(() => {
        if (!allowed.includes(service)) throw fail("NotFoundError");
        return [{ getCharacteristics: () => operate(() => all) }];
      }),
  };
  window.radio = {
    requests: 0,
    gatt,
    setInRange(isNear) {
      isInRange = isNear;
      isNear ? connecting?.arrive() : gatt.disconnect();
    },
    deliver(bytes) {
      for (let at = 0; notifying && at < bytes.length; at += 20) {
        const value = new DataView(Uint8Array.from(bytes.slice(at, at + 20)).buffer);
        Object.assign(notifying, { value }).dispatchEvent(new Event("characteristicvaluechanged"));
      }
    },
  };
  async function requestDevice({ optionalServices }: { optionalServices: string[] }) {
    if (!navigator.userActivation.isActive) throw fail("SecurityError");
    [allowed, radio.requests] = [optionalServices, radio.requests + 1];
    return { gatt };
  }
  Object.defineProperty(navigator, "bluetooth", { value: { requestDevice } });
}
