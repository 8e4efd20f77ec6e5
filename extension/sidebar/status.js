/** The line under the slider: how much is shown, and how much reading that saves. */

import { t } from "../common/messages.js";

/** Adults read prose silently at about this pace. */
const WORDS_PER_MINUTE = 238;

/** @param {{words: number}[]} parts */
function minutesFor(parts) {
  return Math.ceil(parts.reduce((sum, { words }) => sum + words, 0) / WORDS_PER_MINUTE);
}

/** @param {import("../common/types.js").View} view */
export function amountOf({ reply, picks, settings }) {
  const counted = reply?.query ? "hits" : `${settings.unit}s`;
  return t(`${counted}${picks.length === 1 ? "One" : "Other"}`, picks.length);
}

/** @param {import("../common/types.js").View} view */
export function statusOf(view) {
  const { reply, picks, problem } = view;
  if (!reply) return problem ? "" : t("reading");
  if (!picks.length) return t("noHits");
  if (reply.query) return picks.length > 1 ? t("enterSteps", amountOf(view)) : amountOf(view);
  const whole = minutesFor(reply.documents.filter(({ status }) => status === "used"));
  const saved = whole - minutesFor(picks);
  return saved < 1 ? amountOf(view) : t("timeSaved", amountOf(view), saved, whole);
}
