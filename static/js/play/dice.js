// The roller. Links with `data-roll` open it in the dialog, and its form is sent without leaving the page.
"use strict";

(() => {
  const TYPING_MS = 120;
  const roller = document.querySelector(".roller");
  const panel = roller.querySelector("[data-panel]");
  const trouble = roller.querySelector("[data-trouble]");
  const floating = roller instanceof HTMLDialogElement;
  let request, timer;

  // Gives nothing if a later request has taken its place, or the site is out of reach.
  async function load(address) {
    clearTimeout(timer);
    request?.abort();
    request = new AbortController();
    try {
      const response = await fetch(address, { headers: { "HX-Request": "true" }, signal: request.signal });
      if (response.redirected || !(response.ok || response.status === 400)) return location.assign(address);
      const holder = document.createElement("template");
      holder.innerHTML = await response.text();
      holder.content.querySelector("noscript")?.remove();
      trouble.hidden = true;
      return holder.content;
    } catch (error) {
      if (error.name === "AbortError") return;
      trouble.hidden = false;
      trouble.scrollIntoView({ block: "nearest" });
    }
  }

  async function open(address) {
    if (!roller.open) {
      panel.replaceChildren();
      roller.showModal();
    }
    const fresh = await load(address);
    if (!fresh) return;
    panel.replaceChildren(fresh);
    panel.querySelector("h2").focus();
  }

  // Only the marked parts are replaced, so that a control is never taken from under a finger.
  async function send(form, button) {
    const fresh = await load(`${form.action}?${new URLSearchParams(new FormData(form, button))}`);
    if (!fresh) return;
    for (const { id } of [...form.querySelectorAll("[data-part]")]) {
      const [old, next] = [document.getElementById(id), fresh.getElementById(id)];
      if (old && next && !old.contains(document.activeElement)) old.replaceWith(next);
    }
    if (!button) return;
    const told = form.querySelector("[data-told], .errorlist");
    form.querySelector("[data-announce]").textContent = told?.innerText ?? "";
    told?.scrollIntoView({ block: "nearest" });
  }

  roller.addEventListener("submit", (event) => {
    if (!("rolling" in event.target.dataset)) return;
    event.preventDefault();
    send(event.target, event.submitter);
  });
  roller.addEventListener("input", ({ target }) => {
    clearTimeout(timer);
    timer = setTimeout(send, target.type === "number" ? TYPING_MS : 0, target.form);
  });
  if (!floating) return;

  // On the ordinary sheet a number rolls, and the rest of its row still opens the workings.
  const numbers = new Map();
  function markRow(row, unrated) {
    const label = row.querySelector(".sheet-name bdi").textContent;
    const address = (on) => `${roller.dataset.address}?${new URLSearchParams({ row: row.dataset.row, label, on })}`;
    let first;
    for (const number of row.querySelectorAll("summary b")) {
      const on = number.parentElement.matches(".sheet-rating") ? number.previousElementSibling?.textContent : "";
      if (!on && !unrated.has(row.dataset.row)) continue;
      number.classList.add("can-roll");
      numbers.set(number.closest(".sheet-rating") ?? number, address(on ?? ""));
      first ??= address(on ?? "");
    }
    if (!first) return;
    const link = Object.assign(document.createElement("a"), { href: first, className: "button small no-print" });
    link.dataset.roll = "";
    link.textContent = roller.dataset.word;
    row.querySelector(".sheet-more").append(link);
  }
  if ("rows" in roller.dataset) {
    const unrated = new Set(roller.dataset.rows.split(" "));
    for (const row of document.querySelector(".sheet-body").querySelectorAll("[data-row]")) markRow(row, unrated);
  }

  document.addEventListener("click", (event) => {
    const { target, clientX: x, clientY: y } = event;
    const box = target === roller && roller.getBoundingClientRect();
    if (box && (x < box.left || x > box.right || y < box.top || y > box.bottom)) return roller.close();
    const address = target.closest("a[data-roll]")?.href ?? numbers.get(target.closest(".sheet-rating") ?? target);
    if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(address);
  });
})();
