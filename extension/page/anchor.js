/** Turns the server's anchors into ranges of the live page. Text that differs is never returned. */

import { capture } from "./capture.js";
import { portable } from "./markup.js";

/** @import {Anchor} from "../common/types.js" */
/** @import {Capture} from "./capture.js" */

/** How much of the text on each side tells apart the copies of a repeated sentence. */
const CONTEXT_LENGTH = 64;

/**
 * The index of the first item that passes a test which all later ones pass too.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => boolean} test
 */
function firstPassing(items, test) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * Grows `range` to the end of `next`, if only white space lies between them.
 * @param {Range} range
 * @param {Range} next
 */
function join(range, next) {
  if (range.endContainer.getRootNode() !== next.startContainer.getRootNode()) return false;
  if (range.comparePoint(next.startContainer, next.startOffset) < 0) return false;
  const gap = range.cloneRange();
  gap.collapse();
  gap.setEnd(next.startContainer, next.startOffset);
  if (gap.toString().trim()) return false;
  range.setEnd(next.endContainer, next.endOffset);
  return true;
}

/**
 * The ranges that hold a stretch of captured text: one, unless hidden text or a shadow root cuts
 * it. None when the page no longer says the same there.
 * @param {Capture} captured
 * @param {number} start
 * @param {number} end
 */
function rangesAt({ text, pieces }, start, end) {
  /** @type {Range[]} */
  const ranges = [];
  for (let at = firstPassing(pieces, (piece) => piece.end > start); pieces[at]?.start < end; at++) {
    const { node, offset, ...piece } = pieces[at];
    const [from, to] = [Math.max(start, piece.start), Math.min(end, piece.end)];
    const shift = offset - piece.start;
    if (!node.isConnected || !node.ownerDocument.defaultView) return [];
    if (portable(node.data.slice(from + shift, to + shift)) !== text.slice(from, to)) return [];
    const range = node.ownerDocument.createRange();
    range.setStart(node, from + shift);
    range.setEnd(node, to + shift);
    if (!ranges.length || !join(ranges[ranges.length - 1], range)) ranges.push(range);
  }
  return ranges;
}

/**
 * Where `old.slice(start, end)` stands in `text`: the copy with the most alike surroundings.
 * @param {string} text
 * @param {string} old
 * @param {number} start
 * @param {number} end
 */
function findAgain(text, old, start, end) {
  const quote = old.slice(start, end);
  let best = { at: -1, alike: -1 };
  for (let at = text.indexOf(quote); at >= 0; at = text.indexOf(quote, at + 1)) {
    let [before, after] = [0, 0];
    while (before < CONTEXT_LENGTH && text[at - before - 1] === old[start - before - 1]) before++;
    while (after < CONTEXT_LENGTH && text[at + quote.length + after] === old[end + after]) after++;
    if (before + after > best.alike) best = { at, alike: before + after };
  }
  return best.at;
}

export class Locator {
  #sent;
  #latest;
  /** The code point offsets of the characters that take two UTF-16 units. */
  #wide;

  /** @param {Capture} sent The capture that the server's anchors refer to. */
  constructor(sent) {
    this.#sent = this.#latest = sent;
    this.#wide = [...sent.text.matchAll(/[\ud800-\udbff]/g)].map(({ index }, n) => index - n);
  }

  get roots() {
    return this.#latest.roots;
  }

  /** Reads the page again, to find sentences that it has drawn anew; says if the text differs. */
  async refresh() {
    this.#latest = await capture();
    return this.#latest.text !== this.#sent.text;
  }

  /** @param {Anchor} anchor */
  locate(anchor) {
    const [start, end] = [anchor.start, anchor.end].map(
      (point) => point + firstPassing(this.#wide, (wide) => wide >= point),
    );
    if (this.#sent.text.slice(start, end) !== anchor.quote) return [];
    const ranges = rangesAt(this.#sent, start, end);
    if (ranges.length || this.#latest === this.#sent) return ranges;
    const at = findAgain(this.#latest.text, this.#sent.text, start, end);
    return at < 0 ? [] : rangesAt(this.#latest, at, at + end - start);
  }
}
