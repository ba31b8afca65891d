// The builder's search, as one types. characters/builder/views/search.py does the same without a script.
"use strict";

const search = (() => {
  const FIELDS = ["q", "kind", "category", "affordable", "owned"];
  const ANNOUNCE_MS = 600;
  let index = {};
  let indexAddress, announcing;

  const form = () => document.getElementById("find");
  const wordsOf = (text) => fold(text).match(/[\p{L}\p{N}_]+|[^ -~]/gu) ?? [];

  function query() {
    const fields = new FormData(form());
    return new URLSearchParams(FIELDS.map((name) => [name, fields.get(name)?.trim()]).filter(([, value]) => value));
  }

  function mentions(row, text, words) {
    // Until the index arrives, the row's own text stands in for it.
    const [name, all] =
      index[row.id.slice(2)] ?? ["h3", ".about"].map((part) => ` ${wordsOf(row.querySelector(part).textContent).join(" ")}`);
    return (
      words.every((word) => name.includes(word) || all.includes(` ${word}`)) ||
      [...row.querySelectorAll(".line h4 bdi")].some((label) => fold(label.textContent).includes(text))
    );
  }

  function affordable(line) {
    const spendable = Number(document.getElementById(`pool-${line.dataset.pool}`)?.dataset.spendable ?? 0);
    return !line.querySelector(".obstacle").textContent && Number(line.dataset.price) <= Math.max(spendable, 0);
  }

  function apply() {
    const asked = query();
    const { q = "", kind, category, affordable: cheap, owned } = Object.fromEntries(asked);
    const words = wordsOf(q);
    let found = 0;
    for (const shelf of document.querySelectorAll(".kind")) {
      const before = found;
      for (const row of shelf.querySelector("ul").children) {
        row.hidden = !(
          (!kind || kind === shelf.dataset.kind) &&
          (!category || category === row.firstElementChild.dataset.category) &&
          (!owned || row.querySelector(".held")) &&
          (!cheap || [...row.querySelectorAll("[data-price]")].some(affordable)) &&
          (!q || mentions(row, fold(q), words))
        );
        found += !row.hidden;
      }
      shelf.hidden = found === before;
    }
    document.getElementById("nothing").hidden = found > 0;
    return found;
  }

  function refine() {
    const found = apply();
    // With the search stuck to the top of a scrolled page, its results would start out of sight.
    const stock = form().parentElement;
    if (stock.getBoundingClientRect().top < 0) stock.scrollIntoView();
    clearTimeout(announcing);
    announcing = setTimeout(() => {
      history.replaceState(null, "", `${location.pathname}?${query()}`.replace(/\?$/, ""));
      document.getElementById("announcer").textContent = `${document.getElementById("nothing").dataset.found} ${found}`;
    }, ANNOUNCE_MS);
  }

  function reveal(row) {
    if (row && !row.hidden) return;
    for (const name of FIELDS) {
      const field = form().elements[name];
      if (field.type === "checkbox") field.checked = false;
      else field.value = "";
    }
    refine();
  }

  async function start() {
    form().querySelector(".apply").hidden = true;
    const address = document.getElementById("edit").dataset.words;
    if (address === indexAddress) return;
    indexAddress = address;
    index = await fetch(address).then((response) => response.json()).catch(() => ({}));
    if (query().has("q") && form().contains(document.activeElement)) apply();
  }

  document.addEventListener("input", (event) => event.target.form === form() && refine());
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input, select, textarea")) return;
    event.preventDefault();
    form().elements.q.select();
    form().elements.q.focus();
  });
  start();
  return { query, reveal, start };
})();
