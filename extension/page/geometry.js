/** Where ranges are on the screen, through shadow roots, frames and scrolling boxes. */

import { scrollBehavior } from "../common/motion.js";

/**
 * The elements drawn around a node, innermost first.
 * @param {Node} node
 * @returns {Generator<Element>}
 */
export function* ancestorsOf(node) {
  for (let at = node; ;) {
    const parent =
      /** @type {Element} */ (at).assignedSlot ??
      at.parentElement ??
      /** @type {ShadowRoot | null} */ (at.parentNode)?.host ??
      (at.ownerDocument === document ? null : at.ownerDocument?.defaultView?.frameElement);
    if (!parent) return;
    yield (at = parent);
  }
}

/**
 * The box around a range or an element, measured in the tab's window.
 * @param {Range | Element} target
 */
export function boxOf(target) {
  const moved = target.getBoundingClientRect();
  let page = ("startContainer" in target ? target.startContainer : target).ownerDocument;
  while (page !== document && page?.defaultView?.frameElement) {
    const frame = page.defaultView.frameElement;
    const box = frame.getBoundingClientRect();
    moved.x += box.x + frame.clientLeft;
    moved.y += box.y + frame.clientTop;
    page = frame.ownerDocument;
  }
  return moved;
}

/** @param {Element} element */
function scrolls(element) {
  if (element.scrollHeight <= element.clientHeight + 1) return false;
  if (element === element.ownerDocument.scrollingElement) return true;
  return /auto|scroll/.test(getComputedStyle(element).overflowY) && element.localName !== "html";
}

/**
 * The boxes that scroll a range, innermost first.
 * @param {Range} range
 */
export function scrollersOf(range) {
  return [...ancestorsOf(range.startContainer)].filter(scrolls);
}

/**
 * The top of a scrolling box's visible part, in the tab's window.
 * @param {Element} scroller
 */
export function topOf(scroller) {
  const page = scroller.ownerDocument;
  if (scroller !== page.scrollingElement) return boxOf(scroller).top;
  const frame = page === document ? null : page.defaultView?.frameElement;
  return frame ? boxOf(frame).top : 0;
}

/** A revealed sentence starts this far down the window: clear of sticky headers, above the middle. */
const READING_LINE = 0.35;

/** @param {Range | undefined} range */
export function scrollToRange(range) {
  if (!range) return;
  let { top } = boxOf(range);
  for (const scroller of scrollersOf(range)) {
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    const wanted = scrollTop + top - topOf(scroller) - clientHeight * READING_LINE;
    const reachable = Math.max(0, Math.min(wanted, scrollHeight - clientHeight));
    scroller.scrollTo({ top: reachable, behavior: scrollBehavior() });
    top -= reachable - scrollTop;
  }
}
