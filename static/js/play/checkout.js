// The check-out grid's extras: finding a row, ticking many, showing an empty cell's XP, and keyboard navigation.
"use strict";

const cell = (row, name) => row.querySelector(`[name$=".${name}"]`);
const number = (input) => (/^\d+$/.test(input.value.trim()) ? Number(input.value) : null);

function suggestXp(row, rate, most) {
  const xp = cell(row, "xp");
  const usual = String(Math.min((number(cell(row, "periods")) ?? 0) * rate, most));
  if (xp.placeholder !== usual) xp.placeholder = usual;
  return number(xp) ?? Number(usual);
}

function enhanceCorrection(form) {
  const suggest = () => suggestXp(form, Number(form.dataset.rate), Number(form.dataset.most || Infinity));
  form.addEventListener("input", suggest);
  suggest();
}

function enhanceGrid(form) {
  const rows = [...form.querySelectorAll(".checkout-row")];
  const search = form.querySelector("[type=search]");
  const total = form.querySelector("[data-total]");
  // A grid of several pages is searched by the server, and its total takes in the other pages.
  const [paged, others] = [Boolean(search.name), JSON.parse(total.dataset.others)];
  const shown = () => rows.filter((row) => !row.hidden);

  function addUp() {
    const rate = number(cell(form, "rate")) ?? 0;
    const most = number(cell(form, "most")) ?? Infinity;
    let [count, points, banked] = [0, 0, 0];
    for (const row of rows) {
      const xp = suggestXp(row, rate, most);
      banked += number(cell(row, "banked")) ?? 0;
      if (!cell(row, "here").checked) continue;
      count += 1;
      points += xp + (number(cell(row, "bonus")) ?? 0);
    }
    for (const [here, periods, xp, bonus, helped] of others) {
      count += here;
      points += here * ((xp ?? Math.min(periods * rate, most)) + bonus);
      banked += helped;
    }
    const played = total.dataset.total.replace("{count}", count).replace("{points}", points);
    total.textContent = banked ? `${played} · ${total.dataset.banked.replace("{points}", banked)}` : played;
  }

  function narrow() {
    const wanted = fold(search.value);
    for (const row of rows) row.hidden = !fold(row.querySelector(".who").textContent).includes(wanted);
  }

  form.addEventListener("input", ({ target }) => {
    if (target === search) return paged || narrow();
    const row = target.closest(".checkout-row");
    // Someone whose row is being filled in has played, unless it is only with XP for helping.
    if (row && !target.closest(".who") && target !== cell(row, "banked") && target.value) {
      cell(row, "here").checked = true;
    }
    addUp();
  });

  form.addEventListener("click", ({ target }) => {
    if (!target.dataset.tick) return;
    for (const row of shown()) cell(row, "here").checked = target.dataset.tick === "all" && !row.querySelector(".badge");
    addUp();
  });

  form.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[key];
    if (!step || event.isComposing || !((target === search && !paged) || target.closest(".cell, .who"))) return;
    event.preventDefault();
    const visible = shown();
    const next = visible[visible.indexOf(target.closest(".checkout-row")) + step];
    const input = next && cell(next, target === search ? "periods" : target.name.split(".")[1]);
    input?.focus();
    input?.select();
  });

  // A search is no edit, so it must not bring on the warning about unsaved work.
  search.addEventListener("input", () => (search.defaultValue = search.value));
  if (!paged) form.querySelector("[data-tools]").hidden = false;
  addUp();
}

document.querySelectorAll("form.checkout").forEach(enhanceGrid);
document.querySelectorAll("form.correction").forEach(enhanceCorrection);
