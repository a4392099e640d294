// The sheet that slides over a live page. It never loses what was typed into it without asking.

import { dialogsReady, sure } from "./asking.js";
import { prepare } from "./forms.js";
import { byId, csrfToken, live, partyUrl } from "./page.js";
import { showVoiceSetting } from "./sound.js";
import { guardNewControls } from "./taps.js";
import { unsavedIn } from "./typing.js";

export const sheet = byId("sheet");
let shown = null;
let opening = false;
let dismissed = false;
let hostWasTold = false;

export const nameOfOpenSheet = () => (sheet.open ? shown : null);

export async function openSheet(name) {
  // A second answer would replace the sheet, and whatever had been typed into the first.
  if (opening) return;
  opening = true;
  await dialogsReady;
  const request = { source: byId("sheet-body"), target: "#sheet-body", swap: "innerHTML" };
  await htmx.ajax("get", partyUrl(`sheet/${name}`), request).catch(() => {});
  shown = name;
  opening = false;
}

// Whether saving `form`, or with none just leaving, would lose something that was typed.
export function wouldLoseTyping(form = null) {
  return sheet.open && unsavedIn(sheet).some((field) => field.form !== form);
}

const mayLeave = async () => !wouldLoseTyping() || sure(live.dataset.discard);

async function close() {
  if (await mayLeave()) dismiss();
}

function dismiss() {
  dismissed = sheet.open;
  sheet.close();
}

export function closeSaved(form) {
  // Saving a gift tells the host as much.
  if (form.matches("[data-tells-host]")) hostWasTold = false;
  dismiss();
}

export function tellHost(entering) {
  if (entering === hostWasTold) return;
  hostWasTold = entering;
  const headers = { "X-CSRFToken": csrfToken(), "HX-Request": "true" };
  // Only a courtesy: if it is lost, the gift can still be saved after the start.
  const body = new URLSearchParams({ on: entering });
  fetch(partyUrl("do/entering"), { method: "POST", headers, body, keepalive: true }).catch(() => {});
}

function isOutside({ clientX, clientY }) {
  const box = sheet.getBoundingClientRect();
  return clientY < box.top || clientY > box.bottom || clientX < box.left || clientX > box.right;
}

document.addEventListener("click", async (event) => {
  const opener = event.target.closest("[data-sheet]");
  // Now, because a push may change the button while the question is open.
  const name = opener ? opener.dataset.sheet : "";
  if (name && (await mayLeave())) openSheet(name);
  if (event.target === sheet && isOutside(event)) close();
});

sheet.querySelector(".close").addEventListener("submit", (event) => {
  event.preventDefault();
  close();
});

sheet.addEventListener("close", () => {
  if (sheet.open) return;
  // Escape, or Android's Back. A browser does not always let those be cancelled, so the sheet comes back.
  if (!dismissed && unsavedIn(sheet).length) {
    sheet.showModal();
    close();
    return;
  }
  dismissed = false;
  tellHost(false);
  guardNewControls();
});

sheet.addEventListener("input", ({ target }) => {
  if (target.closest("[data-tells-host]")) tellHost(true);
});

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.target.id !== "sheet-body") return;
  prepare(sheet);
  showVoiceSetting();
  sheet.dispatchEvent(new Event("filled"));
  if (!sheet.open) sheet.showModal();
  // A sheet that only drew itself again keeps its place and its focus.
  const isAnotherSheet = detail.requestConfig.elt.id === "sheet-body";
  if (isAnotherSheet || !sheet.contains(document.activeElement)) {
    sheet.scrollTop = 0;
    sheet.querySelector(".close button").focus();
  }
  guardNewControls();
});

dispatchEvent(new Event("sheets-ready"));
