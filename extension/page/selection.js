/** Captures what the reader has selected. */

import { capture } from "./capture.js";

/**
 * @param {Document} page
 * @returns {Range | undefined}
 */
function selectedRange(page) {
  const frame = /** @type {HTMLIFrameElement | null} */ (page.activeElement);
  if (frame?.contentDocument) return selectedRange(frame.contentDocument);
  const selection = page.getSelection();
  if (!selection?.rangeCount || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0).cloneRange();
  return range.startContainer.getRootNode() === page ? range : undefined;
}

/**
 * @param {string} reported The browser's copy of the selection, for one that is out of our reach.
 * @returns {Promise<import("./capture.js").Capture>}
 */
export async function captureSelection(reported) {
  const range = selectedRange(document);
  if (!range) {
    const source = { text: reported, title: document.title, url: location.href, whole: true };
    return { source, text: reported, pieces: [], roots: [document.body] };
  }
  // The selection's own colour would cover the highlights.
  range.startContainer.ownerDocument?.getSelection()?.removeAllRanges();
  return capture(range);
}
