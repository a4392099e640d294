// A page reloads itself when the server has been upgraded. No reload loses what was typed.

import { isAsking } from "./asking.js";
import { all, byId, live } from "./page.js";
import { keepPart } from "./parts.js";
import { isPosting } from "./posting.js";
import { nameOfOpenSheet, openSheet, sheet, tellHost } from "./sheets.js";
import { fillIn, unsavedIn, valuesIn } from "./typing.js";

const TYPED = `giftcircle-typed ${location.pathname}`;
const RELOADED_AT = "giftcircle-reloaded-at";
// While some of a server's processes are upgraded and some are not, builds come and go.
const LEAST_BETWEEN_RELOADS = 20_000;

let waiting = null;

// Storage throws in some private modes.
function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

function rememberTyping() {
  const parts = all("[data-region] > *").filter((part) => unsavedIn(part).length);
  const inSheet = sheet.open ? valuesIn(sheet) : [];
  return remember(TYPED, {
    sheet: inSheet.length ? { name: nameOfOpenSheet(), values: inSheet } : null,
    parts: parts.map((part) => ({ region: part.parentNode.id, html: part.outerHTML, values: valuesIn(part) })),
  });
}

async function restoreTyping() {
  const typed = recall(TYPED);
  remember(TYPED, null);
  for (const { region, html, values } of typed?.parts ?? []) fillIn(keepPart(byId(region), html), values);
  if (!typed?.sheet) return;
  await openSheet(typed.sheet.name);
  fillIn(sheet, typed.sheet.values);
  if (sheet.querySelector("[data-tells-host]")) tellHost(true);
}

function reloadIfHarmless() {
  const unsaved = [...unsavedIn(live), ...(sheet.open ? unsavedIn(sheet) : [])];
  // A script cannot choose a photo again.
  const losesNothing = !unsaved.length || (unsaved.every((field) => field.type !== "file") && rememberTyping());
  if (!losesNothing || isPosting() || isAsking() || Date.now() - recall(RELOADED_AT) < LEAST_BETWEEN_RELOADS) return;
  clearInterval(waiting);
  remember(RELOADED_AT, Date.now());
  location.reload();
}

export function followBuild(build) {
  if (build !== live.dataset.build) waiting ??= setInterval(reloadIfHarmless, 250);
}

addEventListener("pagehide", rememberTyping);
// A page that the browser has kept whole still has it all.
addEventListener("pageshow", (event) => event.persisted && remember(TYPED, null));
// Once htmx is ready.
addEventListener("load", restoreTyping);
if (document.readyState === "complete") restoreTyping();
