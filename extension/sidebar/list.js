/** Moving through the listed sentences, by key or in step with the page. */

import { scrollBehavior } from "../common/motion.js";

export function rows() {
  return [...document.querySelectorAll("li")];
}

/** @param {HTMLElement} row */
export function rankOf(row) {
  return Number(row.dataset.rank);
}

/**
 * Scrolls the list alone: scrollIntoView() would move the page around the frame as well.
 * @param {HTMLElement | undefined} row
 */
function bringIntoView(row) {
  const main = row?.closest("main");
  if (!row || !main) return;
  const [box, frame] = [row.getBoundingClientRect(), main.getBoundingClientRect()];
  if (box.top >= frame.top && box.bottom <= frame.bottom) return;
  main.scrollBy({ top: box.top - frame.top - frame.height / 4, behavior: scrollBehavior() });
}

/** @param {number | null} rank */
export function markCurrent(rank) {
  for (const row of rows()) row.ariaCurrent = rankOf(row) === rank ? "true" : null;
  bringIntoView(rows().find((row) => row.ariaCurrent));
}

/**
 * The sentence after or before the current one, round the ends.
 * @param {1 | -1} direction
 */
export function neighbour(direction) {
  const all = rows();
  const current = all.findIndex((row) => row.ariaCurrent);
  return current < 0 ? all.at(Math.min(direction, 0)) : all.at((current + direction) % all.length);
}

/** @param {number | null} rank */
export function markHovered(rank) {
  for (const row of rows()) row.classList.toggle("hovered", rankOf(row) === rank);
  bringIntoView(rows().find((row) => rankOf(row) === rank));
}

/**
 * @param {number[]} ranks
 * @param {boolean} follow Also scrolls to the first of them.
 */
export function markOnScreen(ranks, follow) {
  for (const row of rows()) row.classList.toggle("on-screen", ranks.includes(rankOf(row)));
  // The list must not slide away under the pointer, or from the sentence that was stepped to.
  if (!follow || document.querySelector("main:hover, .on-screen[aria-current]")) return;
  bringIntoView(rows().find((row) => ranks.includes(rankOf(row))));
}
