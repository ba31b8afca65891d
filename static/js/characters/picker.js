// A list of names to tick. One that is whole on the page is searched and ticked here, with no trip to the server.
"use strict";

for (const picker of document.querySelectorAll(".picker")) {
  const [search, find, tally] = ["[type=search]", "[value=find]", "[data-count]"].map((css) => picker.querySelector(css));
  const [boxes, whole] = [[...picker.querySelectorAll("[type=checkbox]")], "whole" in picker.dataset];
  const elsewhere = Number(tally?.textContent.replace(/\D/g, "")) - boxes.filter((box) => box.defaultChecked).length;
  const count = () => tally && (tally.textContent = elsewhere + boxes.filter((box) => box.checked).length);

  search?.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (!whole) find.click();
  });
  picker.addEventListener("change", count);
  addEventListener("pageshow", count);
  if (!whole) continue;

  picker.addEventListener("click", (event) => {
    if (!event.target.matches("button")) return;
    event.preventDefault();
    for (const box of boxes.filter((each) => !each.disabled && !each.parentElement.hidden)) {
      box.checked = event.target.value === "all" && (box.checked || !("unusual" in box.dataset));
    }
    count();
  });
  if (!search) continue;
  search.removeAttribute("name");
  find.hidden = true;
  search.addEventListener("input", () => {
    // A search is no edit, so it must not bring on the warning about unsaved work.
    search.defaultValue = search.value;
    const words = fold(search.value).split(" ");
    for (const { parentElement: row } of boxes) row.hidden = !words.every((word) => fold(row.textContent).includes(word));
  });
}
