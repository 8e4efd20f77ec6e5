/** Paints sentences with the CSS Custom Highlight API, which leaves the page's DOM alone. */

import { askBackground } from "../common/messages.js";

/** @import {Pick} from "../common/types.js" */
/** @import {Locator} from "./anchor.js" */
/** @typedef {{pick: Pick, ranges: Range[]}} Light */

/** @type {WeakSet<object>} */
const styled = new WeakSet();

/**
 * Has the colours in background/styles.js added to the documents that lack it.
 * @param {Node[]} roots
 */
export async function addStyles(roots) {
  const documents = roots.map((root) => root.ownerDocument ?? root);
  if (documents.every((each) => styled.has(each))) return;
  for (const each of documents) styled.add(each);
  await askBackground("styles");
}

/**
 * Light text means a dark ground, whatever image or layer provides it.
 * @param {Range} range
 */
function groundOf({ startContainer }) {
  const root = /** @type {ShadowRoot} */ (startContainer.getRootNode());
  const { color } = getComputedStyle(startContainer.parentElement ?? root.host);
  const [first, green, blue] = (color.match(/[\d.]+/g) ?? []).map(Number);
  // Colours outside rgb() start with their lightness, or a channel: out of 100 in lab(), else 1.
  const lightness = color.startsWith("rgb")
    ? (0.3 * first + 0.59 * green + 0.11 * blue) / 255
    : first / (color.startsWith("l") ? 100 : 1);
  return lightness > 0.6 ? "dark" : "light";
}

/**
 * The stretches of `root` that lie between the lit ranges.
 * @param {Node} root
 * @param {Range[]} lit
 */
function gapsIn(root, lit) {
  const rest = new Range();
  rest.selectNodeContents(root);
  const inside = lit.filter((range) => root.contains(range.startContainer));
  inside.sort((a, b) => a.compareBoundaryPoints(Range.START_TO_START, b));
  const gaps = inside.map((range) => {
    const gap = rest.cloneRange();
    gap.setEnd(range.startContainer, range.startOffset);
    rest.setStart(range.endContainer, range.endOffset);
    return gap;
  });
  return [...gaps, rest];
}

/** @type {WeakMap<Document, HighlightRegistry>} */
const registries = new WeakMap();

/**
 * Once a content script has asked a frame for CSS.highlights, Firefox gives that same registry for
 * the windows asked before. So each is asked only once.
 * @param {typeof window} view
 */
function registryOf(view) {
  const registry = registries.get(view.document) ?? view.CSS.highlights;
  registries.set(view.document, registry);
  return registry;
}

/** A set of painted ranges. It keeps its own list, as Firefox lets us iterate no Highlight. */
class Layer {
  /** @type {(() => void)[]} */ #erasers = [];

  /** @param {[name: string, range: Range][]} strokes Replace all that was painted before. */
  paint(strokes, priority = 0) {
    for (const erase of this.#erasers.splice(0)) erase();
    for (const [suffix, range] of strokes) {
      const view = range.startContainer.ownerDocument?.defaultView;
      if (!view) continue;
      const [name, registry] = [`skimlight-${suffix}`, registryOf(view)];
      const highlight = registry.get(name) ?? new view.Highlight();
      highlight.priority = priority;
      highlight.add(range);
      registry.set(name, highlight);
      this.#erasers.push(() => {
        highlight.delete(range);
        if (!highlight.size) registry.delete(name);
      });
    }
  }
}

export class Highlighter {
  /** @type {Light[]} The picks that are on the page now. */ lights = [];
  #sentences = new Layer();
  #pointer = new Layer();
  /** @type {number | null} */ #pointed = null;

  /**
   * @param {Locator} locator
   * @param {Pick[]} picks
   * @param {boolean} [skim] Dims all other text.
   */
  show(locator, picks, skim = false) {
    this.lights = picks
      .map((pick) => ({ pick, ranges: locator.locate(pick.anchor) }))
      .filter(({ ranges }) => ranges.length);
    /** @type {[string, Range][]} */
    const strokes = this.lights.flatMap(({ pick, ranges }) =>
      ranges.map((range) => [`${groundOf(range)}-${pick.strength}`, range]),
    );
    if (skim && strokes.length) {
      const lit = strokes.map(([, range]) => range);
      for (const gap of locator.roots.flatMap((root) => gapsIn(root, lit))) {
        strokes.push(["dim", gap]);
      }
    }
    this.#sentences.paint(strokes);
    this.point(this.#pointed);
  }

  /** @param {number | null} rank The sentence to set off from the others. */
  point(rank) {
    this.#pointed = rank;
    const ranges = this.rangesOf(rank);
    this.#pointer.paint(
      ranges.map((range) => [`${groundOf(range)}-pointed`, range]),
      1,
    );
  }

  /** @param {number | null} rank */
  rangesOf(rank) {
    return this.lights.find(({ pick }) => pick.rank === rank)?.ranges ?? [];
  }

  clear() {
    this.lights = [];
    this.#sentences.paint([]);
    this.point(null);
  }
}
