/** The colours of the highlights that page/highlight.js paints. */

import { isFirefox } from "../common/browser.js";

/** "light" is for dark text on a light ground, "dark" for the reverse; 3 is the strongest. */
const HIGHLIGHTS = {
  "light-1": "background-color: rgb(255 214 64 / 24%)",
  "light-2": "background-color: rgb(255 212 56 / 42%)",
  "light-3": "background-color: rgb(255 208 40 / 64%)",
  "light-pointed": "background-color: rgb(255 190 72); color: #1c1400",
  "dark-1": "background-color: rgb(255 196 40 / 17%); color: #f4f0e6",
  "dark-2": "background-color: rgb(255 196 40 / 27%); color: #fbf8f0",
  "dark-3": "background-color: rgb(255 196 40 / 39%); color: #fff",
  "dark-pointed": "background-color: rgb(255 200 80); color: #1c1400",
  dim: "color: rgb(128 128 128 / 48%)",
};

/**
 * In Chromium every element inherits the root's highlight styles, which is quicker than matching
 * each one. Firefox needs them on each, and at the user's origin to reach shadow roots.
 * @param {chrome.tabs.Tab} tab
 */
export async function addHighlightStyles(tab) {
  const rules = Object.entries(HIGHLIGHTS).map(
    ([name, style]) => `${isFirefox ? "*" : ":root"}::highlight(skimlight-${name}) { ${style} }`,
  );
  await chrome.scripting.insertCSS({
    target: { tabId: Number(tab.id), allFrames: true },
    css: rules.join("\n"),
    origin: isFirefox ? "USER" : "AUTHOR",
  });
}
