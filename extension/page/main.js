/** What the background calls in a tab when the reader wants something there. */

import { loadSettings } from "../common/settings.js";
import { capture } from "./capture.js";
import { Visit } from "./visit.js";

/**
 * @typedef {{type: "toggle" | "automatic"} | {type: "selection" | "find", text: string}} Wish
 */

/** @type {Promise<Visit> | undefined} */
let latest;

/**
 * The settings load while the page is being read.
 * @param {boolean} automatic
 */
async function startVisit(automatic) {
  return new Visit(await loadSettings(), automatic);
}

/**
 * @param {Wish} wish
 * @returns {Promise<"page" | "pdf" | "other">} What the tab holds.
 */
export default async function grant(wish) {
  if (document.contentType === "application/pdf") return "pdf";
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  if (!document.body) return "other";
  const wasOpen = latest && !(await latest).signal.aborted;
  if (!latest || !wasOpen) latest = startVisit(wish.type === "automatic");

  let capturing;
  if (wish.type === "selection") {
    capturing = (await import("./selection.js")).captureSelection(wish.text);
  } else if (!wasOpen) capturing = capture();

  const visit = await latest;
  if (capturing) visit.read(capturing);
  else if (wish.type === "toggle") visit.toggle();
  if (wish.type === "find") visit.find(wish.text);
  return "page";
}
