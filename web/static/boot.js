// What WebAssembly cannot do for itself: be loaded, load more, and report its own death.

/** @param {string} selector */
const find = (selector) => /** @type {HTMLLinkElement} */ (document.querySelector(selector));

/** @param {string} message */
function fail(message) {
  find("#failure p").textContent = message;
  find("#failure").hidden = false;
  document.body.dataset.failed = "";
}

/**
 * It fetches the bytes itself, since not every host gives them the type that streaming needs.
 * @param {string} bindings
 * @param {string | URL} code
 * @param {Promise<unknown>} [styles]
 */
async function run(bindings, code, styles) {
  const bytes = fetch(code).then((response) => response.arrayBuffer());
  const [module, module_or_path] = await Promise.all([import(bindings), bytes, styles]);
  await module.default({ module_or_path });
}

/**
 * Runs one of the modules that load on demand, once its style sheet has come too.
 * @param {string} name
 * @param {string} sheet
 */
function load(name, sheet) {
  const beside = (/** @type {string} */ file) => new URL(file, import.meta.url);
  const link = document.head.appendChild(document.createElement("link"));
  const styles = new Promise((onload, onerror) =>
    Object.assign(link, { onload, onerror, rel: "stylesheet", href: beside(`${sheet}.css`) }),
  );
  return run(`./${name}.js`, beside(`${name}_bg.wasm`), styles);
}

/**
 * The player tells of each change to the desk, whether or not the studio is there to hear.
 * @param {string} selector
 * @param {() => void} act
 */
function onceThereIs(selector, act) {
  document.addEventListener("dotcade-to-studio", function hear({ type }) {
    if (!find(selector)) return;
    document.removeEventListener(type, hear);
    act();
  });
}

/** @param {unknown} error */
function failToRead(error) {
  console.error(error);
  fail("Dotcade could not read this link. Check your connection.");
}

async function loadStudio() {
  try {
    await load("studio", "panels");
  } catch (error) {
    for (const panel of document.querySelectorAll("#panels > *"))
      panel.innerHTML = find("#panel-failure").innerHTML;
    if (find("#stage").hidden) failToRead(error);
    else console.error(error);
  }
}

addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-reload]")) location.reload();
});
// For a panel, for a link that does not open, and to say what another display changes.
onceThereIs("#panels > :not([hidden]), #stage[hidden], #displays[data-switched]", loadStudio);
onceThereIs("#stage[aria-busy=true]", () => load("script-player", "scripts").catch(failToRead));

/** @param {unknown} error A panic ends as a trap. */
function notice(error) {
  if (error instanceof WebAssembly.RuntimeError)
    fail("Dotcade ran into a bug and stopped. Your game is safe in the address bar.");
}
addEventListener("error", (event) => notice(event.error));
addEventListener("unhandledrejection", (event) => notice(event.reason));

const query = new URLSearchParams(location.search);
if (query.has("embed")) document.body.dataset.embed = "";
try {
  await run(find("#player-bindings").href, find("#player-code").href);
  if (query.has("keypad")) {
    document.body.dataset.wantsKeypad = "";
    find("nav [data-show=connect]").click();
  }
  if (query.has("rig")) find("nav [data-show=board]").click();
  // Absent without HTTPS, and refused in some frames. Either way, play goes on.
  if (!document.body.dataset.start) navigator.serviceWorker?.register("sw.js").catch(console.warn);
} catch (error) {
  console.error(error);
  fail("Dotcade could not start. Check your connection, and that this browser allows WebAssembly.");
}
find("#not-started").remove();
// An observer is first called once a frame has been shown. See `starting.css`.
new IntersectionObserver((_, observer) => {
  observer.disconnect();
  delete document.documentElement.dataset.starting;
}).observe(document.body);
