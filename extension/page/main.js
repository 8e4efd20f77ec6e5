/** What the background calls in a tab when the reader wants something there. */

import { loadSettings } from "../common/settings.js";
import { capture } from "./capture.js";
import { captureSelection } from "./selection.js";
import { Visit } from "./visit.js";

/**
 * @typedef {{type: "toggle" | "automatic"} | {type: "selection" | "find", text: string}} Wish
 */

/** @type {Visit | undefined} */
let visit;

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
  const settings = await loadSettings();
  const wasOpen = visit?.signal.aborted === false;
  if (!visit || !wasOpen) visit = new Visit(settings, wish.type === "automatic");

  if (wish.type === "selection") visit.read(captureSelection(wish.text));
  else if (!wasOpen) visit.read(capture());
  else if (wish.type === "toggle") visit.close();
  if (wish.type === "find") visit.find(wish.text);
  return "page";
}
