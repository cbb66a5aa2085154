// Keeps one whole build on the device, so that the app opens with no network.
declare const self: ServiceWorkerGlobalScope;
/** From the build: every file of the site, and a digest of them all. */
declare const SITE: { readonly files: readonly string[]; readonly version: string };

// Copies of the app in two folders of one host share their caches.
const PREFIX = `wordgames ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;

async function keepSite(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOlderSites(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

// A new build waits until the last tab of the old one closes, since that tab may yet ask for the old files.
self.addEventListener("install", (event) => event.waitUntil(keepSite()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderSites()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
