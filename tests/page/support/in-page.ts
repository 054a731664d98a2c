// Scripts that run in the page before its own. The product has no hooks for them.

declare global {
  /** Lets `ms` pass. Timers and animation frames come only at the monitor's rate. */
  function pass(ms: number): void;
  /** Timers and animation frames that are waiting. */
  function pendingWork(): number;
  /** The pixels on `canvas#lcd`, row by row, four to a hex digit. */
  function readLcd(): string;
  /** The seed that the next reset will draw. */
  var seed: number;
}

/** Stands in for the clock and for chance. */
export function installClock(hertz: number) {
  let now = 0;
  let lastId = 0;
  const waiting = new Map<number, { at: number; run: (now: number) => void }>();
  const schedule = (run: (now: number) => void, ms = 0) => {
    const frame = Math.max(Math.ceil(((now + ms) * hertz) / 1000), (now * hertz) / 1000 + 0.5);
    waiting.set(++lastId, { at: (Math.ceil(frame) * 1000) / hertz, run });
    return lastId;
  };
  const cancel = (id: number) => void waiting.delete(id);
  performance.now = () => now;
  Math.random = () => (seed + 0.5) / 0xffffffff;
  Object.assign(window, {
    seed: 1,
    setTimeout: (run: (given: unknown) => void, ms: number, given: unknown) =>
      schedule(() => run(given), ms),
    clearTimeout: cancel,
    requestAnimationFrame: (run: (now: number) => void) => schedule(run, 16),
    cancelAnimationFrame: cancel,
    pendingWork: () => waiting.size,
    pass(ms: number) {
      const end = now + ms;
      for (;;) {
        const [next] = [...waiting].sort((a, b) => a[1].at - b[1].at);
        if (!next || next[1].at > end) break;
        waiting.delete(next[0]);
        now = Math.max(now, next[1].at);
        next[1].run(now);
      }
      now = end;
    },
  });
}

/** Finds the dots as an eye would, from the faint ones at the edges. */
export function installLcdReader() {
  window.readLcd = () => {
    const canvas = document.querySelector("canvas#lcd") as HTMLCanvasElement;
    const { width, height } = canvas;
    const { data } = (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(
      0,
      0,
      width,
      height,
    );
    const ink = (at: number) => data[4 * at + 3] ?? 0;
    let [first, last] = [0, width * height - 1];
    while (first < last && !ink(first)) first++;
    while (last > first && !ink(last)) last--;
    const [left, top] = [first % width, Math.floor(first / width)];
    let right = width - 1;
    while (right > left && !ink(top * width + right)) right--;
    const [across, down] = [right - left, Math.floor(last / width) - top];
    const display = document.querySelector("#stage")?.getAttribute("data-display");
    const [columns, rows] =
      display === "nokia" ? [84, 48] : display === "oled" ? [128, 64] : [80, 16];
    // The 16x2 skips a dot between its cells.
    const gap = Number(display === "16x2");
    const pitchX = Math.round(across / (columns + 15 * gap));
    const pitchY = Math.round(down / (rows + gap));
    let hex = "";
    for (let y = 0; y < rows; y++) {
      const row = top + pitchY * (y + gap * (y >> 3));
      for (let x = 0, digit = 0; x < columns; x++) {
        const column = left + pitchX * (x + gap * Math.floor(x / 5));
        digit = ((digit << 1) | Number(ink(row * width + column) > 128)) & 15;
        if (x % 4 === 3) hex += digit.toString(16);
      }
    }
    return hex;
  };
}
