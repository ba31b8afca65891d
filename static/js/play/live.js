// The live sheet, on which a tap shows at once.
"use strict";

(() => {
  const board = document.getElementById("live");
  const amountsIn = (form) => form?.querySelectorAll('input[type="number"]') ?? [];

  const send = boardQueue(board, {
    optimistic: true,
    news: () => document.getElementById("live-news").innerText,
    answered({ form, body }, fresh, later) {
      if (!fresh) return amountsIn(form).forEach((input) => (input.value ||= body.get(input.name)));
      // Taps that wait were made knowing of this one, though not of anyone else's.
      const { seen } = fresh.dataset;
      for (const tap of later) if (Number(seen) === Number(tap.body.get("seen") ?? NaN) + 1) tap.body.set("seen", seen);
    },
  });

  board.addEventListener("submit", (event) => {
    const [form, button] = [event.target, event.submitter];
    if (!canQueue || !("live" in form.dataset)) return;
    send(event);
    for (const input of amountsIn(form)) input.value = "";
    for (const input of form.querySelectorAll('input[type="checkbox"]')) input.checked = false;
    const count = button.dataset.step && button.parentElement.querySelector("[data-count]");
    if (count) count.textContent = Math.max(0, Number(count.textContent) + Number(button.dataset.step));
    button.classList.add("is-sent");
    navigator.vibrate?.(10);
  });
})();
