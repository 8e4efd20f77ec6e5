/** Sets the sidebar's controls to match a view. */

import { applyTheme, byId, withCode } from "../common/dom.js";
import { fillForm } from "../common/form.js";
import { t } from "../common/messages.js";
import { amountOf, statusOf } from "./status.js";

/** @import {Preset, View} from "../common/types.js" */

/** The problems that the welcome page's checks can explain. */
const SETUP_PROBLEMS = ["serverDown", "portTaken", "launchFailed", "unreachable"];

/** @param {View} view */
function drawLength(view) {
  const { reply, picks, most, length } = view;
  byId("length").inert = most < 2;
  byId("presets").hidden = Boolean(reply?.query);
  for (const button of byId("presets").querySelectorAll("button")) {
    const size = reply?.lengths[/** @type {Preset} */ (button.value)];
    const sameAsDefault = length === "default" && button.value === "informative";
    button.ariaPressed = String(
      length === button.value || (sameAsDefault && size === picks.length),
    );
  }
  const slider = byId("slider", HTMLInputElement);
  slider.max = String(Math.max(most, 1));
  // While it is dragged, the slider is ahead of the view.
  if (!slider.matches(":active")) slider.value = String(picks.length);
  slider.ariaValueText = amountOf(view);
  slider.style.setProperty("--filled", `${(100 * (picks.length - 1)) / Math.max(most - 1, 1)}%`);
}

/** @param {View} view */
function drawSettings({ settings, methods }) {
  const picker = byId("method", HTMLSelectElement);
  const names = methods.length ? methods.map(({ name }) => name) : [settings.method];
  if (String(names) !== String([...picker.options].map(({ value }) => value))) {
    picker.replaceChildren(...names.map((name) => new Option(name, name)));
  }
  const chosen = methods.find(({ name }) => name === settings.method);
  byId("method-description").textContent = chosen?.description ?? "";
  fillForm(byId("settings", HTMLFormElement), settings);
  byId("skim").ariaPressed = String(settings.skim);
}

/** @param {View} view */
function drawProblem({ problem }) {
  byId("problem").hidden = !problem;
  if (!problem) return;
  const advice = problem.code === "noProse" ? ` ${t("noProseAdvice")}` : "";
  const message = byId("problem-message");
  const words = problem.message + advice;
  // An alert is read out again whenever it is rewritten.
  if (message.dataset.words !== words) message.replaceChildren(...withCode(words));
  message.dataset.words = words;
  byId("restart").textContent = t(problem.code === "newRoute" ? "actionTitle" : "tryAgain");
  byId("checkup").hidden = !SETUP_PROBLEMS.includes(problem.code);
}

/** @param {View} view */
export function drawControls(view) {
  applyTheme(view.settings);
  drawLength(view);
  drawSettings(view);
  drawProblem(view);
  byId("copy", HTMLButtonElement).disabled = !view.picks.length;
  byId("status").textContent = statusOf(view);
}
