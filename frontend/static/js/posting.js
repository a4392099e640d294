// What happens around htmx's posts: the token, asking first, sheets, and saying what went wrong.

import { expect, receive } from "./connection.js";
import { prepare, shrinking } from "./forms.js";
import { all, byId, live, partyUrl, toast } from "./page.js";
import { showVoiceSetting } from "./sound.js";

const sheet = byId("sheet");
const underWay = new WeakSet();

const openSheet = (name) =>
  htmx.ajax("get", partyUrl(`sheet/${name}`), { source: byId("sheet-body"), target: "#sheet-body", swap: "innerHTML" }).catch(() => {});

const on = (name, handle) => document.addEventListener(name, handle);

on("click", ({ target, clientX, clientY }) => {
  const opener = target.closest("[data-sheet]");
  if (opener) openSheet(opener.dataset.sheet);
  const box = sheet.getBoundingClientRect();
  if (target === sheet && (clientY < box.top || clientX < box.left || clientX > box.right)) sheet.close();
});

on("htmx:configRequest", ({ detail }) => {
  // The cookie, because signing in to the admin in another tab changes the token.
  const cookie = document.cookie.match(/giftcircle_csrf=(\w+)/)?.[1];
  detail.headers["X-CSRFToken"] = cookie ?? document.querySelector("[name=csrfmiddlewaretoken]").value;
  detail.headers["X-Page"] = live.dataset.page;
});

on("htmx:confirm", async (event) => {
  const { elt, question, issueRequest, verb } = event.detail;
  if (verb !== "post") return;
  if (underWay.has(elt)) return event.preventDefault();
  if (!question && !shrinking.size) return;
  event.preventDefault();
  await Promise.all(shrinking);
  if (!question || (await sure(question))) issueRequest(true);
});

function sure(question) {
  const dialog = byId("sure");
  byId("sure-question").textContent = question;
  dialog.returnValue = "no";
  dialog.showModal();
  return new Promise((resolve) => { dialog.onclose = () => resolve(dialog.returnValue === "yes"); });
}

on("htmx:beforeRequest", ({ detail }) => {
  byId("sheet-error").textContent = "";
  const { elt, xhr, requestConfig } = detail;
  if (requestConfig.verb === "post") underWay.add(elt);
  // On the request itself, because a push may remove the form before the answer comes.
  xhr.addEventListener("loadend", () => answered(elt, xhr, requestConfig.verb));
});

function answered(source, xhr, verb) {
  underWay.delete(source);
  if (xhr.status === 0 && verb === "get" && source !== byId("sheet-body")) return;
  const answer = xhr.getResponseHeader("Content-Type")?.includes("json") ? JSON.parse(xhr.responseText) : {};
  const failed = xhr.status < 200 || xhr.status >= 400;
  if (answer.screen) receive(answer.screen);
  if (answer.message || failed) {
    const message = answer.message ?? live.dataset.failed;
    if (sheet.open) byId("sheet-error").textContent = message;
    else toast(message);
  }
  if (answer.stored === undefined) return;
  expect(answer.stored);
  // The prompt is answered, though its buttons stay until the move has been played on screen.
  source.closest(".ask")?.querySelectorAll("button").forEach((button) => { button.disabled = true; });
  if (source.dataset.then) openSheet(source.dataset.then);
  else if (sheet.contains(source)) sheet.close();
}

on("htmx:afterSwap", ({ detail }) => {
  if (detail.target.id !== "sheet-body") return;
  prepare(sheet);
  showVoiceSetting();
  sheet.dispatchEvent(new Event("filled"));
  if (!sheet.open) sheet.showModal();
  if (!sheet.contains(document.activeElement) || detail.requestConfig.elt.id === "sheet-body") {
    sheet.scrollTop = 0;
    sheet.querySelector(".close button").focus();
  }
});

on("change", ({ target }) => {
  if (target.name !== "pick") return;
  // The host may be asked for several circles at once, and there is room for one button.
  for (const other of all("[name=pick]:checked")) other.checked = other === target;
});

on("input", ({ target }) => {
  if (!target.matches(".find")) return;
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  for (const tile of all(".tile", target.form)) {
    tile.hidden = !plain(tile.firstElementChild.textContent).includes(plain(target.value.trim()));
    if (tile.hidden) all(":checked", tile).forEach((radio) => { radio.checked = false; });
  }
});

on("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".ask input")) return;
  // A browser would press the form's first button, which belongs to another tile.
  event.preventDefault();
  if (event.target.checked) event.target.closest(".tile").querySelector("button").click();
});
