// Sends the tracker's taps one at a time without leaving the page, and fetches what other people have done.
"use strict";

const POLL_MS = 4000;
const RETRY_MS = 2000;
const PATIENCE_MS = 15000;

const board = () => document.getElementById("board");
const taps = [];

async function ask(options = {}) {
  const headers = { "HX-Request": "true" };
  let answer = null;
  try {
    const response = await fetch(`?stamp=${board().dataset.stamp}`, { ...options, headers, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.status < 502) answer = { status: response.status, html: await response.text() };
  } catch {
    // Said below.
  }
  document.getElementById("out-of-touch").hidden = answer !== null;
  return answer;
}

function show(html, spent) {
  const old = board();
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("board");
  if (!fresh) {
    // Signed out, or no longer a GM: the whole page says which.
    taps.length = 0;
    return location.reload();
  }
  const [focused, due] = [document.activeElement.id, old.querySelector("[aria-current]")?.id];
  old.replaceWith(fresh);
  for (const was of old.querySelectorAll("details[id], input[id]")) {
    const now = document.getElementById(was.id);
    if (!now || spent?.includes(was.id)) continue;
    Object.assign(now, was.matches("details") ? { open: was.open } : { value: was.value, checked: was.checked });
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  const current = fresh.querySelector("[aria-current]");
  if (focused === "next" && spent && current?.id !== due) current?.scrollIntoView({ block: "nearest" });
  document.getElementById("announcer").textContent = fresh.dataset.news;
}

async function send() {
  while (taps.length) {
    const { body, fields } = taps[0];
    const seen = body.get("seen");
    const answer = await ask({ method: "POST", body });
    if (!answer) {
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
      continue;
    }
    taps.shift();
    show(answer.html, answer.status === 200 ? fields : undefined);
    // A second quick tap on Next follows from the first, and is not stale.
    if (answer.status !== 200 || body.get("do") !== "next") continue;
    for (const tap of taps.filter((each) => each.body.get("seen") === seen)) {
      tap.body.set("seen", board().dataset.seen);
      tap.body.set("due", board().dataset.due);
    }
  }
}

document.addEventListener("submit", (event) => {
  if (!event.target.closest("#board") || event.defaultPrevented) return;
  event.preventDefault();
  const body = new URLSearchParams(new FormData(event.target, event.submitter));
  // Each tap is an operation of its own, though its form has not been replaced yet.
  body.set("op", operationId());
  event.submitter?.classList.add("busy");
  const fields = [...event.target.querySelectorAll("input[id]")].map((input) => input.id);
  if (taps.push({ body, fields }) === 1) send();
});

setInterval(async () => {
  const busy = () => document.hidden || taps.length || document.activeElement.matches("#board input[type=number]");
  if (busy()) return;
  const asked = board();
  const answer = await ask();
  if (answer && answer.status !== 204 && asked === board() && !busy()) show(answer.html);
}, POLL_MS);

addEventListener("beforeunload", (event) => {
  if (taps.length) event.preventDefault();
});
