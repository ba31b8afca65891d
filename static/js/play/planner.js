// A subject or a cost belongs to the entry that it was asked about, and must not follow on to another.
document.querySelector("[data-planner] [name=trait]").addEventListener("change", () => {
  document.querySelector("[data-terms]")?.remove();
});
