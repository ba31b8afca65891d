// Answers with a saved copy only when the network fails. offline.js makes the copies.
"use strict";

const ROOT = new URL(".", location).pathname;
// Sites under other sub-paths of this host share its caches, so a cache's name starts with its site's.
const COPIES = `${ROOT.slice(1)}copies-`;
const KEPT = `${ROOT}offline/kept/`;
const SAVED = `${ROOT}offline/`;
const SIGN_OUT = `${ROOT}accounts/logout/`;
const SIGN_IN = [`${ROOT}accounts/login/`, `${ROOT}accounts/signup/`];
const SHEETS = new RegExp(`^(${ROOT}characters/[^/]+/)(live/)?$`);
const AT_THE_TABLE = new RegExp(`^${ROOT}(offline/|characters/[^/]+/((live|play|roll|envelopes)/.*)?)?$`);
// One bar of signal can leave a request hanging for minutes.
const PATIENCE_MS = 15_000;

async function forgetAll() {
  for (const name of await caches.keys()) if (name.startsWith(COPIES)) await caches.delete(name);
}

async function forget(sheet) {
  for (const cacheName of await caches.keys()) {
    const cache = await caches.open(cacheName);
    for (const request of await cache.keys()) if (request.url.includes(sheet)) await cache.delete(request);
  }
}

async function explained(why) {
  const page = await caches.match(SAVED);
  if (!page) return Response.error();
  return new Response((await page.text()).replace(`"${why}" hidden`, `"${why}"`), { headers: page.headers });
}

async function read(request, path) {
  const fresh = fetch(request).then((response) => {
    // The character has gone, or its reader has been signed out.
    const lost = response.status === 404 || response.type === "opaqueredirect";
    return lost && SHEETS.test(path) ? forget(path.match(SHEETS)[1]).then(() => response) : response;
  });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)).then(async () => (await caches.match(path)) ?? fresh);
  try {
    return await Promise.race([fresh, late.catch(() => fresh)]);
  } catch {
    return (await caches.match(path)) ?? explained("unreachable");
  }
}

async function send(request, path) {
  // The server asks for the same at a sign-out, but it may be out of reach.
  if (path === SIGN_OUT || SIGN_IN.includes(path)) await forgetAll();
  return fetch(request).catch(() => explained(path === SIGN_OUT ? "cleared" : "unsaved"));
}

addEventListener("install", (event) => {
  skipWaiting();
  // Where a browser takes such routes, the builder and its clicks do not even wake this worker.
  const routes = [
    { condition: { urlPattern: `${KEPT}*` }, source: "fetch-event" },
    { condition: { urlPattern: "/*/build/*" }, source: "network" },
    { condition: { requestMode: "navigate" }, source: "fetch-event" },
    { condition: { urlPattern: "/*" }, source: "network" },
  ];
  event.waitUntil(Promise.resolve(event.addRoutes?.(routes)).catch(() => {}));
});

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (path.startsWith(KEPT)) event.respondWith(caches.match(request.url).then((kept) => kept ?? Response.error()));
  else if (request.mode !== "navigate") return;
  else if (request.method === "GET") AT_THE_TABLE.test(path) && event.respondWith(read(request, path));
  else if (AT_THE_TABLE.test(path) || path === SIGN_OUT || SIGN_IN.includes(path)) event.respondWith(send(request, path));
});
