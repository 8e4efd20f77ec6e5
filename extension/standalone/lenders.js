/** Borrows the text of other tabs, and lights sentences in them. */

import { runInTab } from "../common/inject.js";
import { Failure } from "../common/messages.js";
import { downloadPdf } from "./viewer.js";

/** @import {Source} from "../common/types.js" */
/** @typedef {{tabId: number, source: Source, port?: chrome.runtime.Port}} Lender */

/** A tab that shows an alert, or hangs, must not hold up the others for longer than this. */
const PATIENCE_MS = 15_000;

/**
 * @param {number} tabId
 * @returns {Promise<Lender>}
 */
async function read(tabId) {
  const { url = "", title, discarded, frozen } = await chrome.tabs.get(tabId);
  if (discarded || frozen) throw new Failure("tabAsleep");
  const lent = await runInTab(tabId, "page/source.js").catch(() => null);
  if (!lent) return { tabId, source: { ...(await downloadPdf(url)), title } };
  const port = chrome.tabs.connect(tabId, { name: "source", frameId: 0 });
  /** @type {Lender} */
  const lender = { tabId, source: /** @type {Source} */ (lent), port };
  port.onDisconnect.addListener(() => delete lender.port);
  return lender;
}

/**
 * @param {number} tabId
 * @returns {Promise<Lender>} Fails with the reason why the tab is skipped.
 */
export function borrow(tabId) {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Failure("tabAsleep")), PATIENCE_MS);
    read(tabId).then(resolve, (error) =>
      reject(error.code === "tabAsleep" ? error : new Failure("tabUnreadable")),
    );
  });
}
