/** The welcome page: how to begin, and which link of the chain, if any, needs mending. */

import { applyTheme, byId, element, localize, withCode } from "../common/dom.js";
import { askBackground, t } from "../common/messages.js";
import { loadSettings } from "../common/settings.js";

/** @param {import("../background/checkup.js").Check} check */
function row({ name, ok, message }) {
  const verdict = ok ? "passed" : "failed";
  return element(
    "li",
    { className: verdict, id: name },
    element("span", { role: "img", ariaLabel: t(verdict) }, ok ? "✓" : "✕"),
    element("strong", {}, t(name)),
    element("span", { className: "finding" }, ...withCode(message)),
  );
}

async function check() {
  byId("checks").replaceChildren(element("li", {}, element("span"), t("checking")));
  byId("checks").replaceChildren(...(await askBackground("checkup")).map(row));
}

localize();
byId("again").onclick = check;
check();
applyTheme(await loadSettings());
