/**
 * Scrolling glides, unless the reader has asked the system for less motion.
 * @returns {ScrollBehavior}
 */
export function scrollBehavior() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
}
