// Keeps an open thread up to date. typed-text.js sends the reply.
"use strict";

(() => {
  const POLL_MS = 15_000;
  const scroller = document.getElementById("thread");
  const box = document.getElementById("id_text");
  const shown = () => scroller.firstElementChild.dataset;
  // The scroller is reversed, so 0 is its end.
  const atEnd = () => scroller.scrollTop > -40;

  function showNew() {
    const mark = document.getElementById("new");
    const above = mark ? mark.getBoundingClientRect().top - scroller.getBoundingClientRect().top : 0;
    if (above < 0) scroller.scrollTop += above - 8;
  }

  function fit() {
    box.style.height = "";
    if (box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + 2}px`;
  }

  /** Whoever is reading further up keeps their place. */
  function show(html, news, toEnd) {
    const anchor = toEnd ? null : [...scroller.querySelectorAll("article[id]")].pop();
    const top = anchor?.getBoundingClientRect().top;
    const focused = scroller.contains(document.activeElement);
    scroller.innerHTML = html;
    const same = anchor && document.getElementById(anchor.id);
    if (same) scroller.scrollTop += same.getBoundingClientRect().top - top;
    else scroller.scrollTop = 0;
    if (focused) scroller.focus({ preventScroll: true });
    const announcer = document.getElementById("announcer");
    announcer.textContent = "";
    setTimeout(() => (announcer.textContent = news), 100);
  }

  // Only while it is in view, since fetching the thread marks it as read.
  async function poll() {
    const { state, latest } = shown();
    if (document.hidden || latest === undefined || document.documentElement.hasAttribute("data-saving")) return;
    try {
      const response = await fetchFragment(`${location.pathname}?since=${state}`);
      const html = await response.text();
      if (response.status === 200 && shown().state === state) show(html, scroller.dataset.arrived, atEnd());
    } catch {
      // The next turn tries again.
    }
  }

  if (!location.hash.startsWith("#message-")) showNew();
  if (!canQueue) return;
  setInterval(poll, POLL_MS);
  document.addEventListener("visibilitychange", poll);
  if (!box) return;
  if (location.hash === "#reply") setTimeout(() => box.focus());
  fit();
  box.addEventListener("input", fit);
  // A tap on Send leaves the phone's keyboard open.
  box.form.querySelector("button").addEventListener("mousedown", (event) => event.preventDefault());
  document.addEventListener("typed:saved", ({ detail }) => {
    history.replaceState(null, "", location.pathname);
    document.getElementById("reply-problem")?.remove();
    box.removeAttribute("aria-describedby");
    if (box.form.elements.in_pack) box.form.elements.in_pack.checked = false;
    fit();
    show(detail, scroller.dataset.sent, true);
  });
})();
