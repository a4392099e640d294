// The yes-or-no dialog.

import { byId } from "./page.js";
import { guardNewControls } from "./taps.js";

const dialog = byId("sure");

export const isAsking = () => dialog.open;

export function sure(question) {
  if (dialog.open) return Promise.resolve(false);
  byId("sure-question").textContent = question;
  dialog.returnValue = "no";
  dialog.showModal();
  guardNewControls();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      guardNewControls();
      resolve(dialog.returnValue === "yes");
    };
  });
}
