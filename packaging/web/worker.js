// The service worker. It serves what offline.js has kept, and is the same for every build.
const site = registration.scope;
const patience = 3000; // Milliseconds, for a connection that is there but brings nothing.

const kept = (url) => caches.match(url).catch(() => undefined);

// The site's page names its newest build, so it is always asked for first.
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const old = await kept(site);
  if (!old) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 500 ? response : old), () => old),
    new Promise((done) => setTimeout(done, patience, old)),
  ]);
}

addEventListener("install", () => skipWaiting());

// Any other address is left alone: it may be that of another copy, in a folder within this one.
addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.replace(/[?#].*/, "").slice(site.length);
  if (!request.url.startsWith(site)) return;
  if (request.mode === "navigate" && ["", "index.html"].includes(name))
    event.respondWith(page(request));
  else if (name.startsWith("build-"))
    event.respondWith(kept(request.url).then((response) => response ?? fetch(request)));
});
