// The roller. Links with `data-roll` open it in the dialog, and htmx sends its form.
"use strict";

(() => {
  const roller = document.querySelector(".roller");
  const panel = roller.querySelector("[data-panel]");

  // htmx would send the button that was last pressed, and so roll again at each key.
  roller.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.triggeringEvent?.type === "input") detail.formData.delete("roll");
  });
  // A control is never taken from under a finger.
  roller.addEventListener("htmx:oobBeforeSwap", (event) => {
    if (event.target.contains(document.activeElement)) event.preventDefault();
  });
  roller.addEventListener("htmx:responseError", ({ detail }) => location.assign(detail.pathInfo.finalRequestPath));
  roller.addEventListener("htmx:afterRequest", ({ target, detail }) => {
    if (!detail.successful) return;
    if (target === panel) {
      panel.querySelector("noscript")?.remove();
      panel.querySelector("h2").focus();
    } else if (detail.requestConfig.triggeringEvent.type === "submit") {
      const told = target.querySelector("[data-told], .errorlist");
      target.querySelector("[data-announce]").textContent = told?.innerText ?? "";
      told?.scrollIntoView({ block: "nearest" });
    }
  });
  if (!roller.matches("dialog")) return;

  function open(address) {
    // Safari before 15.4 has no dialogs, and gets the roller as a page.
    if (!roller.showModal) return location.assign(address);
    if (!roller.open) {
      panel.replaceChildren();
      roller.showModal();
    }
    htmx.ajax("get", address, { source: panel }).catch(() => {});
  }

  // On the ordinary sheet a number rolls, and the rest of its row still opens the workings.
  const numbers = new Map();
  function markRow(row, unrated) {
    const label = row.querySelector(".sheet-name bdi").textContent;
    const address = (on) => `${roller.dataset.address}?${new URLSearchParams({ row: row.dataset.row, label, on })}`;
    let first;
    for (const number of row.querySelectorAll("summary b")) {
      const on = number.parentElement.dataset.on;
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
    for (const row of document.querySelectorAll(".sheet-page > .sheet-body [data-row]")) markRow(row, unrated);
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
