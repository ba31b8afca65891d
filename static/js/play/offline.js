// Keeps dated copies of an owner's sheets, which offline-worker.js serves when the network fails.
// A copy's styles and pictures are stored under KEPT, so that no page from the server ever reads a stored file.
// In a copy, this script too is under KEPT.
const ROOT = new URL("../../..", import.meta.url).pathname.replace(/offline\/kept\/.*/, "");
const KEPT = `${ROOT}offline/kept`;
const SAVED = `${ROOT}offline/`;
const SIGN_OUT = `${ROOT}accounts/logout/`;
// Sites under other sub-paths of this host share its caches, so a cache's name starts with its site's.
const SHARED = `${ROOT.slice(1)}shared`;
const COPIES = `${ROOT.slice(1)}copies-`;
const RETRY_MS = 3000;

const panel = () => document.getElementById("offline");
const isCopy = "kept" in document.documentElement.dataset;
const dated = (time) => new Date(time).toLocaleString(undefined, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
const stored = new Set();
const glossaries = new Map();
let installOffer;

function show(selector, shown = true) {
  const element = document.querySelector(selector);
  if (element) element.hidden = !shown;
}

async function keepFile(address, own) {
  const url = new URL(address, location);
  if (url.origin !== location.origin) return address;
  const source = url.href;
  url.searchParams.delete("v");
  const key = KEPT + url.pathname + url.search;
  if (stored.has(source)) return key;
  const response = await fetch(source);
  if (!response.ok) return key;
  const [type, body] = [response.headers.get("Content-Type"), await response.blob()];
  if (type.startsWith("text/css")) {
    const named = (await body.text()).matchAll(/url\("?(\.[^")]+)"?\)/g);
    await Promise.all([...named].map((match) => keepFile(new URL(match[1], url), own)));
  }
  const cache = url.pathname.startsWith(`${ROOT}static/`) ? await caches.open(SHARED) : own;
  await cache.put(key, new Response(body, { headers: { "Content-Type": type } }));
  stored.add(source);
  return key;
}

async function fetchPage(path) {
  const response = await fetch(path, { redirect: "manual", cache: "no-store" });
  if (response.status >= 500) throw new Error(`${path} answered ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return { page, policy: response.headers.get("Content-Security-Policy") };
}

async function keepPage(cache, path, { page, policy }, headers = {}) {
  page.documentElement.dataset.kept = "";
  page.querySelectorAll('link[rel="manifest"], .messages').forEach((each) => each.remove());
  const files = [...page.querySelectorAll("link[href], script[src], img[src]")].map(async (element) => {
    const attribute = element.matches("link") ? "href" : "src";
    element.setAttribute(attribute, await keepFile(element.getAttribute(attribute), cache));
  });
  await Promise.all(files);
  headers = { ...headers, "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy };
  await cache.put(path, new Response(`<!doctype html>${page.documentElement.outerHTML}`, { headers }));
}

// With no signal, terms.js finds a term's meaning in the copy itself.
async function addGlossaries(page) {
  const terms = new Map();
  for (const path of new Set([...page.querySelectorAll("a.term")].map((link) => link.getAttribute("href").split("#")[0]))) {
    if (!glossaries.has(path)) {
      const response = await fetch(path, { headers: { "HX-Request": "true" } });
      if (response.ok) glossaries.set(path, new DOMParser().parseFromString(await response.text(), "text/html"));
    }
    for (const term of glossaries.get(path)?.querySelectorAll(".terms > div") ?? []) terms.set(term.id, term.cloneNode(true));
  }
  page.body.appendChild(Object.assign(page.createElement("dl"), { hidden: true })).append(...terms.values());
}

// Asked of the server, since the page on screen may be an old one from before a sign-out.
async function keepSheet(cache, path, owner) {
  const [fetched, time] = [await fetchPage(path), new Date().toISOString()];
  const marks = fetched.page.getElementById("offline");
  if (marks?.dataset.owner !== owner) {
    await cache.delete(path);
    return false;
  }
  const banner = marks.querySelector(".offline-banner");
  Object.assign(banner.querySelector("time"), { dateTime: time, textContent: dated(time) });
  banner.hidden = false;
  fetched.page.querySelector("main").prepend(banner);
  await addGlossaries(fetched.page);
  await keepPage(cache, path, fetched, { "X-Kept": time, "X-Name": encodeURIComponent(marks.dataset.name) });
  return true;
}

async function renew(everything) {
  const { owner, sheet } = panel().dataset;
  const cache = await caches.open(COPIES + owner);
  const kept = await keepSheet(cache, `${sheet}live/`, owner);
  if (everything) await keepSheet(cache, sheet, owner);
  if (everything && kept) {
    for (const name of await caches.keys()) if (name.startsWith(COPIES) && name !== COPIES + owner) await caches.delete(name);
    await keepPage(await caches.open(SHARED), SAVED, await fetchPage(SAVED));
    await navigator.serviceWorker.register(`${ROOT}offline-worker.js`);
    await navigator.serviceWorker.ready;
  }
  return kept;
}

let [renewing, wanted, whole] = [false, false, false];

// One at a time, so that an earlier answer cannot replace a later one.
async function follow() {
  wanted = true;
  if (renewing) return;
  renewing = true;
  panel().toggleAttribute("data-renewing", true);
  let kept = false;
  while (wanted) {
    wanted = false;
    try {
      kept = await renew(!whole);
      whole ||= kept;
    } catch (error) {
      kept = false;
      show(".offline-full", error.name === "QuotaExceededError");
    }
  }
  renewing = false;
  panel().toggleAttribute("data-renewing", false);
  show(".offline-ready", kept);
  show("[data-install]", Boolean(installOffer));
}

function offerInstall() {
  const { manifest, icon } = panel().dataset;
  for (const [rel, href] of [["manifest", manifest], ["apple-touch-icon", icon]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  addEventListener("beforeinstallprompt", (event) => {
    installOffer = event;
    show("[data-install]");
  });
}

async function watchSheet() {
  offerInstall();
  if ("follows" in panel().dataset && !(await caches.match(`${panel().dataset.sheet}live/`))) return;
  document.addEventListener("board:shown", follow);
  addEventListener("online", follow);
  document.addEventListener("visibilitychange", () => document.hidden || follow());
  follow();
}

function refuse(event) {
  const form = event.target;
  if (form.getAttribute("method") !== "post" || form.getAttribute("action") === SIGN_OUT) return;
  event.preventDefault();
  event.stopPropagation();
  show(".offline-unsaved");
}

// A weak signal comes back without any `online` event.
async function awaitSignal() {
  const asked = document.hidden ? null : fetch(SAVED, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout?.(RETRY_MS) });
  if ((await asked?.catch(() => null))?.ok) location.reload();
  else setTimeout(awaitSignal, RETRY_MS);
}

function guardCopy() {
  setTimeout(awaitSignal, RETRY_MS);
  // Captured, so that no other script sends the form.
  addEventListener("submit", refuse, true);
}

async function liveSheets() {
  const found = [];
  for (const name of (await window.caches?.keys()) ?? []) {
    if (!name.startsWith(COPIES)) continue;
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      if (!request.url.endsWith("/live/")) continue;
      const { headers } = await cache.match(request);
      found.push({ href: request.url, name: decodeURIComponent(headers.get("X-Name")), time: headers.get("X-Kept") });
    }
  }
  return found.sort((a, b) => b.time.localeCompare(a.time));
}

async function listSheets() {
  const sheets = await liveSheets();
  if (location.search === "?launch" && sheets.length < 2) return location.replace(sheets[0]?.href ?? ROOT);
  for (const { href, name, time } of sheets) {
    const row = document.getElementById("kept").appendChild(document.createElement("li"));
    row.append(
      Object.assign(document.createElement("a"), { href, textContent: name, className: "grow", dir: "auto" }),
      Object.assign(document.createElement("time"), { dateTime: time, textContent: dated(time), className: "small muted" }),
    );
  }
  show("#kept", sheets.length > 0);
  show("#none-kept", sheets.length === 0);
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("#offline [data-dismiss]")) show(".offline-unsaved", false);
  if (target.closest("#offline [data-install]")) {
    installOffer.prompt();
    installOffer = null;
    show("[data-install]", false);
  }
});

if (!panel()) listSheets();
else if (isCopy) guardCopy();
else if (navigator.serviceWorker) watchSheet();
