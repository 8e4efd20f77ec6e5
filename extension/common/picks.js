/** Cuts the server's one ranking to the length that the reader wants. */

/** @import {Pick, Reply} from "./types.js" */

const STRENGTHS = 3;

/**
 * How many sentences can be shown: with a query, only those down to its last hit.
 * @param {Reply} reply
 */
export function available({ sentences, query }) {
  if (!query) return sentences.length;
  return Math.max(0, ...sentences.filter((s) => s.relevant).map((s) => s.rank));
}

/**
 * The best `count` sentences: in reading order, or for a question with the answer first.
 * @param {Reply} reply
 * @param {number} count
 * @returns {Pick[]}
 */
export function best(reply, count) {
  const shown = Math.min(count, available(reply));
  const picks = reply.sentences
    .filter(({ rank }) => rank <= shown)
    .map((s) => ({ ...s, strength: STRENGTHS - Math.floor(((s.rank - 1) * STRENGTHS) / shown) }));
  return reply.query?.kind === "question" ? picks.sort((a, b) => a.rank - b.rank) : picks;
}
