// A page reloads itself when the server has been upgraded. No reload loses what was typed.

import { isAsking } from "./asking.js";
import { prepare } from "./forms.js";
import { all, byId, live } from "./page.js";
import { keepPart } from "./parts.js";
import { isPosting } from "./posting.js";
import { nameOfOpenSheet, openSheet, sheet, tellHost } from "./sheets.js";
import { recall, remember } from "./storage.js";
import { fillIn, unsavedIn, valuesIn } from "./typing.js";

const TYPED = `giftcircle-typed ${location.pathname}`;
const RELOADED_AT = "giftcircle-reloaded-at";
// While some of a server's processes are upgraded and some are not, builds come and go.
const LEAST_BETWEEN_RELOADS = 20_000;

let waiting = null;

const unsaved = () => [...unsavedIn(live), ...(sheet.open ? unsavedIn(sheet) : [])];
// A script cannot choose a photo again.
const hasUnsentPhoto = () => unsaved().some((field) => field.type === "file");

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
  htmx.process(sheet);
  fillIn(sheet, typed.sheet.values);
  prepare(sheet);
  if (sheet.querySelector("[data-tells-host]")) tellHost(true);
}

function reloadIfHarmless() {
  const losesNothing = !unsaved().length || (!hasUnsentPhoto() && rememberTyping());
  if (!losesNothing || isPosting() || isAsking() || Date.now() - recall(RELOADED_AT) < LEAST_BETWEEN_RELOADS) return;
  clearInterval(waiting);
  remember(RELOADED_AT, Date.now());
  location.reload();
}

export function followBuild(build) {
  if (build !== live.dataset.build) waiting ??= setInterval(reloadIfHarmless, 250);
}

addEventListener("beforeunload", (event) => hasUnsentPhoto() && event.preventDefault());
addEventListener("pagehide", () => {
  rememberTyping();
  tellHost(false);
});
// A page that the browser has kept whole still has it all.
addEventListener("pageshow", (event) => event.persisted && remember(TYPED, null));
// Once htmx is ready.
addEventListener("load", restoreTyping);
if (document.readyState === "complete") restoreTyping();
