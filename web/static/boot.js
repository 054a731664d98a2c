// What WebAssembly cannot do for itself: be loaded, load more, and report its own death.

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} message */
function fail(message) {
  find("#failure p").textContent = message;
  find("#failure").hidden = false;
  document.body.dataset.failed = "";
}

/** @param {string} name A binary of `web/Cargo.toml`. */
async function run(name) {
  const module = await import(`./${name}.js`);
  await module.default();
}

/** @type {Set<string>} */
const loaded = new Set();

/** Starts the module that the open panel names in `data-module`, once. */
async function loadPanel() {
  const panel = /** @type {HTMLElement | null} */ (
    document.querySelector("#panels > [data-module]:not([hidden])")
  );
  const name = panel?.dataset.module;
  if (!panel || !name || loaded.has(name)) return;
  if (loaded.size === 0) {
    const href = new URL("panels.css", import.meta.url).href;
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href }),
    );
  }
  loaded.add(name);
  try {
    await run(name);
  } catch (error) {
    console.error(error);
    // The game plays on. A browser never fetches a failed module again, so it takes a reload.
    for (const waiting of document.querySelectorAll(`[data-module=${name}]`)) {
      waiting.replaceChildren(
        /** @type {HTMLTemplateElement} */ (find("#panel-failure")).content.cloneNode(true),
      );
    }
  }
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-reload]")) location.reload();
});
document.addEventListener("dotcade-change", loadPanel);

/** @param {unknown} error A panic ends as a trap. */
function notice(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    fail("Dotcade ran into a bug and stopped. Your game is safe in the address bar.");
  }
}
addEventListener("error", (event) => notice(event.error));
addEventListener("unhandledrejection", (event) => notice(event.reason));

const query = new URLSearchParams(location.search);
if (query.has("embed")) document.body.dataset.embed = "";

try {
  await run("player");
  if (query.has("keypad")) {
    document.body.dataset.wantsKeypad = "";
    find("nav [data-show=connect]").click();
  }
  // Absent without HTTPS or localhost, and refused in some frames. Either way, play goes on.
  const isSavedFile = "start" in document.body.dataset;
  if (!isSavedFile) navigator.serviceWorker?.register("sw.js").catch(console.warn);
} catch (error) {
  console.error(error);
  fail("Dotcade could not start. Check your connection, and that this browser allows WebAssembly.");
}
