// What has been typed and not yet saved.

import { all } from "./page.js";

const NOT_TYPED = ["hidden", "radio", "checkbox", "search"];

function differs(field) {
  if (field.type === "file") return field.files.length > 0;
  // The server has sent it back for a second look, but has stored nothing.
  if ("unsaved" in field.dataset) return field.value.trim() !== "";
  return !NOT_TYPED.includes(field.type) && field.value !== field.defaultValue;
}

export const unsavedIn = (element) => all("input, textarea", element).filter(differs);

// Each form's values, under the address that it posts to.
export function valuesIn(element) {
  const forms = [...new Set(unsavedIn(element).map((field) => field.form))];
  const kept = (field) => field.name && field.type !== "file" && (field.type !== "hidden" || "unsaved" in field.dataset);
  return forms.map((form) => ({
    address: form.getAttribute("hx-post"),
    fields: [...form.elements].filter(kept).map(({ name, value, checked }) => ({ name, value, checked })),
  }));
}

export function fillIn(element, forms) {
  for (const { address, fields } of forms) {
    const form = [element, ...all("form", element)].find((it) => it.getAttribute("hx-post") === address);
    for (const field of form?.elements ?? []) {
      const ticked = ["radio", "checkbox"].includes(field.type);
      const saved = fields.find(({ name, value }) => name === field.name && (!ticked || value === field.value));
      if (saved && ticked) field.checked = saved.checked;
      else if (saved) field.value = saved.value;
    }
  }
}
