// Drops the subject and cost from the planner's form when another entry is chosen.
document.querySelector("[data-planner] [name=trait]").addEventListener("change", () => {
  document.querySelector("[data-terms]")?.remove();
});
