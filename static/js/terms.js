// Opens a term's meaning beside it. A term is an `a.term` that leads to its place in a glossary, so where this cannot
// run the link still works. It keeps to what Safari 15 has: no popover attribute, and no dialog element.
"use strict";

(() => {
  const GAP = 8;
  const TIMEOUT_MS = 8000;
  const card = document.getElementById("term-card");
  if (!card || !window.fetch || !window.AbortController) return;
  const [title, meaning, more, closer] = ["strong", "p", "a", "button"].map((name) => card.querySelector(name));
  const glossaries = new Map();
  let anchor = null; // The term on the page that the card belongs to.
  let around = null; // What holds it, in case a swap replaces it.
  let typing = null; // The field that had the focus before a tap.
  let wanted = null;

  const termOf = (event) => event.target.closest?.("a.term");

  function glossaryOf(link) {
    const address = link.pathname + link.search;
    if (!glossaries.has(address)) {
      const stopper = new AbortController();
      setTimeout(() => stopper.abort(), TIMEOUT_MS);
      const page = fetch(address, { headers: { "HX-Request": "true" }, signal: stopper.signal })
        .then((answer) => (answer.ok ? answer.text() : Promise.reject(answer)))
        .then((html) => new DOMParser().parseFromString(html, "text/html"))
        .catch(() => void glossaries.delete(address));
      glossaries.set(address, page);
    }
    return glossaries.get(address);
  }

  function liveAnchor() {
    if (anchor.isConnected) return anchor;
    const terms = document.getElementById(around)?.querySelectorAll("a.term") ?? [];
    return [...terms].find((term) => term.href === anchor.href);
  }

  function place() {
    const line = !card.hidden && liveAnchor()?.getBoundingClientRect();
    if (!line) return;
    const { offsetWidth: width, offsetHeight: height } = card;
    const fitsBelow = line.bottom + height + 2 * GAP <= innerHeight;
    const top = fitsBelow ? line.bottom + GAP : line.top - height - GAP;
    card.style.top = `${Math.max(GAP, Math.min(top, innerHeight - height - GAP))}px`;
    card.style.left = `${Math.max(GAP, Math.min(line.left, document.documentElement.clientWidth - width - GAP))}px`;
  }

  function fill(name, ...words) {
    title.textContent = name;
    meaning.replaceChildren(...words);
    place();
  }

  async function open(link) {
    const id = link.hash.slice(1);
    if (!card.contains(link)) {
      anchor?.removeAttribute("aria-expanded");
      anchor = link;
      around = link.parentElement.closest("[id]")?.id;
      anchor.setAttribute("aria-expanded", "true");
      // Outside a modal dialog nothing can be pressed.
      (link.closest("dialog") ?? document.body).append(card);
    }
    wanted = link;
    more.href = link.href;
    card.hidden = false;
    card.focus({ preventScroll: true });
    fill(link.textContent, card.dataset.waiting);
    const glossary = document.getElementById(id) ? document : await glossaryOf(link);
    if (wanted !== link) return;
    const term = glossary?.getElementById(id);
    if (!term) return fill(link.textContent, glossary ? card.dataset.missing : card.dataset.failed);
    fill(term.querySelector("dfn").textContent, ...term.querySelector(".meaning").cloneNode(true).childNodes);
  }

  function close(refocus) {
    if (card.hidden) return;
    const back = typing?.isConnected ? typing : liveAnchor();
    card.hidden = true;
    document.body.append(card);
    anchor.removeAttribute("aria-expanded");
    wanted = typing = null;
    if (refocus) back?.focus({ preventScroll: true });
  }

  function clicked(event) {
    const link = termOf(event);
    if (!link) {
      if (closer.contains(event.target)) close(true);
      else if (!card.contains(event.target)) close(card.contains(document.activeElement));
      return;
    }
    if (event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (link === anchor && !card.hidden) close(true);
    else open(link);
  }

  function pressed(event) {
    if (card.hidden) return;
    // The card is at the end of the page, so Tab leaves it by way of the term.
    const ends = event.shiftKey ? [card, card.querySelector("a")] : [closer];
    if (event.key !== "Escape" && !(event.key === "Tab" && ends.includes(event.target))) return;
    event.preventDefault();
    event.stopPropagation();
    close(true);
  }

  function touched(event) {
    const link = termOf(event);
    if (!link) return;
    if (card.hidden) typing = document.activeElement?.matches("input, textarea") ? document.activeElement : null;
    if (!document.getElementById(link.hash.slice(1))) glossaryOf(link);
  }

  // Captured, so that a row which answers clicks or keys itself does not take a term's.
  document.addEventListener("click", clicked, true);
  document.addEventListener("keydown", pressed, true);
  document.addEventListener("pointerdown", touched, true);
  document.addEventListener("pointercancel", () => card.hidden && (typing = null));
  addEventListener("scroll", place, { capture: true, passive: true });
  addEventListener("resize", place);
})();
