// Keeps this build for worker.js to serve, in place of any that was kept before.
const build = document.baseURI; // A folder, and the name of its cache.
const site = new URL("..", build).href; // Other folders of the same host have caches of their own.

async function keep(files) {
  const cache = await caches.open(build);
  if (await cache.match(site)) return;
  // A build's files never change, so the browser's copies will do.
  await cache.addAll(files.map((name) => new Request(name, { cache: "force-cache" })));

  // The page comes last, so one that is kept has all its files.
  const page = await (await fetch(location.pathname, { cache: "no-store" })).text();
  if (!page.includes(build.slice(site.length))) return; // The site has moved on.
  await cache.put(site, new Response(page, { headers: { "Content-Type": "text/html" } }));
  for (const name of await caches.keys())
    if (name !== build && name.replace(/build-\w+\/$/, "") === site) await caches.delete(name);
}

// Where workers or storage are refused, the game plays as well, but only online.
export async function keepForOffline(files) {
  try {
    await navigator.serviceWorker.register(`${site}worker.js`);
    await keep(files);
  } catch (error) {
    console.info(`The game is not kept for offline play: ${error.message}`);
  }
}
