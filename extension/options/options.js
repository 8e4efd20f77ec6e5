/** The options page. Every change is saved at once. */

import { applyTheme, byId, element, localize } from "../common/dom.js";
import { fillForm, watchForm } from "../common/form.js";
import { t } from "../common/messages.js";
import { loadSettings, saveSettings, watchSettings } from "../common/settings.js";
import { hostPatterns } from "../common/sites.js";

/** @import {Settings} from "../common/settings.js" */

const STATUS_MS = 4000;

const form = byId("settings", HTMLFormElement);
let clearing = 0;

/** @param {string} message */
function say(message) {
  byId("status").textContent = message;
  clearTimeout(clearing);
  clearing = setTimeout(() => byId("status").replaceChildren(), STATUS_MS);
}

/** @param {Partial<Settings>} changes */
async function save(changes) {
  await saveSettings(changes);
  say(t("saved"));
}

/** @param {string} site */
async function removeSite(site) {
  await save({ sites: (await loadSettings()).sites.filter((each) => each !== site) });
  await chrome.permissions.remove({ origins: hostPatterns(site) });
}

/** @param {SubmitEvent} event */
async function addSite(event) {
  event.preventDefault();
  const input = byId("site", HTMLInputElement);
  const site = URL.parse(`https://${input.value.trim().replace(/^\w+:\/\//, "")}`)?.hostname;
  if (!site || !/^[\w.-]+$/.test(site)) return say(t("badSite"));
  if (!(await chrome.permissions.request({ origins: hostPatterns(site) }))) {
    return say(t("accessRefused"));
  }
  input.value = "";
  await save({ sites: [...new Set([...(await loadSettings()).sites, site])] });
}

/** @param {Settings} settings */
function draw(settings) {
  applyTheme(settings);
  const rows = settings.sites.map((site) => {
    const remove = element("button", { className: "link", ariaLabel: t("removeSite", site) });
    remove.append(t("remove"));
    remove.onclick = () => removeSite(site);
    return element("li", {}, site, remove);
  });
  byId("sites").replaceChildren(...rows);
}

localize();
watchForm(form, save);
watchSettings(draw);
byId("add-site").onsubmit = addSite;
// Text that is still being typed when the tab is left or closed has sent no "change" yet.
document.addEventListener("visibilitychange", () => form.querySelector("textarea")?.blur());

const settings = await loadSettings();
fillForm(form, settings);
draw(settings);
