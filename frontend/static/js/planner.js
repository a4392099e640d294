// "Help me plan", on the page for a new party.

const form = document.getElementById("new");
const plan = document.getElementById("plan");

function pick(version) {
  const radio = form.querySelector(`[name=game][value="${version}"]`);
  radio.closest("details")?.setAttribute("open", "");
  radio.click();
  return radio;
}

plan.addEventListener("click", ({ target }) => {
  const suggestion = target.closest("[data-pick]");
  if (suggestion) pick(suggestion.dataset.pick).focus();
});

let pickedByHand = false;
form.addEventListener("click", ({ target, isTrusted }) => {
  pickedByHand ||= isTrusted && target.name === "game";
});

// Enter here means "work it out", and a browser would take it for "start the party".
form.addEventListener("keydown", async (event) => {
  const { heads, youngest, game } = form.elements;
  if (event.key !== "Enter" || ![heads, youngest].includes(event.target)) return;
  event.preventDefault();
  if (event.target === heads && !youngest.value) return youngest.focus();
  const question = new URLSearchParams({ heads: heads.value, youngest: youngest.value, game: game.value });
  await htmx.ajax("get", `${plan.dataset.address}?${question}`, { source: plan, target: plan, swap: "innerHTML" });
  const suggestion = plan.querySelector("[data-pick]");
  if (suggestion && !pickedByHand) pick(suggestion.dataset.pick);
  if (!plan.querySelector(".error")) form.querySelector(".launch button").focus({ preventScroll: true });
});
