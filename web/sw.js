// Keeps one whole release for use offline. The build fills in its name and files.

const RELEASE = "release";
const FILES = ["files"];
/** A network that takes longer is as good as none. */
const PATIENCE_MS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of the site may share an origin, and so its caches.
const PREFIX = `dotcade ${scope} `;
const CACHE = PREFIX + RELEASE;

/** Fails, and leaves the old release in charge, unless the host has all of this one. */
async function keepRelease() {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE))
    throw new Error("the page is of another release");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(scope, page);
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {RequestInfo} request */
const cached = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

/**
 * The page comes from the network when it can, so that a link from a newer release opens at once.
 * @param {Request} request
 */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  return answer && answer.status < 400 ? answer : ((await cached(scope)) ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(scope.length).split(/[?#]/)[0] ?? "";
  if (!request.url.startsWith(scope) || request.method !== "GET") return;
  if (path === "" || path === "index.html") {
    event.respondWith(page(request));
  } else if (request.mode === "navigate" && /%(25)*23/.test(path)) {
    // A link whose # was encoded. That page mends it, as it does on the host.
    event.respondWith(cached("404.html").then((kept) => kept ?? fetch(request)));
  } else if (FILES.includes(path)) {
    event.respondWith(cached(request).then((kept) => kept ?? fetch(request)));
  }
});
