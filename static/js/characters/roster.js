// The award form's ticks. The page works without this.
"use strict";

const award = document.querySelector("form.award");
if (award) {
  const boxes = [...award.querySelectorAll('input[name="character"]')];
  const tally = award.querySelector("[data-ticked]");
  const count = () => {
    tally.textContent = `${tally.dataset.ticked} ${boxes.filter((box) => box.checked).length} / ${boxes.length}`;
  };
  award.addEventListener("click", (event) => {
    if (event.target.name !== "select") return;
    event.preventDefault();
    for (const box of boxes) box.checked = event.target.value === "all";
    count();
  });
  award.addEventListener("change", count);
  addEventListener("pageshow", count);
}
