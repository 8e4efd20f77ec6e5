/** The entries in the context menus of pages and of the toolbar button. */

import { t } from "../common/messages.js";
import { runOn } from "./tab.js";
import { openPage } from "./windows.js";

export async function createMenus() {
  await chrome.contextMenus.removeAll();
  /** @type {[string, "selection" | "action"][]} */
  const entries = [
    ["menuSelection", "selection"],
    ["menuFind", "selection"],
    ["menuTabs", "action"],
  ];
  for (const [id, context] of entries) {
    chrome.contextMenus.create({ id, title: t(id), contexts: [context] });
  }
}

/**
 * @param {chrome.contextMenus.OnClickData} click
 * @param {chrome.tabs.Tab} [tab]
 */
export async function onMenu({ menuItemId, selectionText = "", editable }, tab) {
  if (menuItemId === "menuTabs") return openPage("tabs");
  if (!tab) return;
  if (menuItemId === "menuFind") return runOn(tab, { type: "find", text: selectionText });
  return runOn(tab, { type: "selection", text: editable ? "" : selectionText });
}
