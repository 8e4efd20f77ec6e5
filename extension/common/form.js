/** Ties a form's controls to the settings that they are named after. */

/** @import {Settings} from "./settings.js" */

/**
 * @param {HTMLFormElement} form
 * @param {Settings} settings
 */
export function fillForm(form, settings) {
  for (const [name, value] of Object.entries(settings)) {
    const control = /** @type {HTMLInputElement | null} */ (form.querySelector(`[name=${name}]`));
    if (!control) continue;
    if (typeof value === "boolean") control.checked = value;
    else control.value = Array.isArray(value) ? value.join("\n") : String(value);
  }
}

/** @param {HTMLInputElement} control */
function valueOf({ type, checked, value }) {
  if (type === "checkbox") return checked;
  if (type === "number") return Number(value);
  if (type !== "textarea") return value;
  return value.split("\n").flatMap((line) => line.trim() || []);
}

/**
 * @param {HTMLFormElement} form
 * @param {(changes: Partial<Settings>) => void} save
 */
export function watchForm(form, save) {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    if (control.name && control.reportValidity()) save({ [control.name]: valueOf(control) });
  });
}
