/** The strip beside the scroll bar that shows where in the page the lit sentences are. */

import { boxOf, scrollersOf, topOf } from "./geometry.js";

export const STRIP_WIDTH = 12;

/**
 * One mark for each light. They are for the pointer only: the sidebar lists the same sentences.
 * @param {import("./highlight.js").Light[]} lights
 * @param {(rank: number) => void} reveal
 */
export function stripMarks(lights, reveal) {
  if (!lights.length) return [];
  const scroller = scrollersOf(lights[0].ranges[0]).at(-1) ?? document.documentElement;
  const origin = topOf(scroller) - scroller.scrollTop;
  const whole = Math.max(scroller.scrollHeight, innerHeight);
  return lights.map(({ pick, ranges }) => {
    const { top, height } = boxOf(ranges[0]);
    const mark = document.createElement("div");
    mark.style.cssText = `position: absolute; inset-inline: 2px; border-radius: 2px; cursor: pointer;
      top: min(${(100 * (top - origin)) / whole}%, 100% - 5px); height: max(5px, ${(100 * height) / whole}%);
      background: #eba400; opacity: ${0.25 + pick.strength / 4}; pointer-events: auto`;
    mark.title = pick.text;
    mark.addEventListener("pointerdown", () => reveal(pick.rank));
    return mark;
  });
}
