/** Works around the browsers' PDF viewers, which hand over no text and take no commands. */

import { isFirefox } from "../common/browser.js";
import { Failure } from "../common/messages.js";

/** The format allows its signature anywhere in the first kilobyte. */
const SIGNATURE_REACH = 1024;

/**
 * @param {Blob} file
 * @param {string} url
 * @returns {Promise<import("../common/types.js").Source>}
 */
export async function pdfSource(file, url) {
  if (!(await file.slice(0, SIGNATURE_REACH).text()).includes("%PDF-")) throw new Failure("notPdf");
  return { pdf: new Uint8Array(await file.arrayBuffer()).toBase64(), url };
}

/**
 * Asks again, from the browser's cache if it can, for the PDF that a tab shows.
 * @param {string} url
 */
export async function downloadPdf(url) {
  const response = await fetch(url, { cache: "force-cache", credentials: "include" });
  return pdfSource(await response.blob(), url);
}

/**
 * @param {number} tabId
 * @param {string} url
 * @param {number} page
 */
export async function turnToPage(tabId, url, page) {
  const address = `${url.split("#")[0]}#page=${page}`;
  const { url: shown } = await chrome.tabs.get(tabId);
  if (!isFirefox && shown !== address) {
    // Chromium's viewer reads the page number only as it loads.
    chrome.tabs.onUpdated.addListener(function reload(id, _, { status }) {
      if (id !== tabId || status !== "complete") return;
      chrome.tabs.onUpdated.removeListener(reload);
      chrome.tabs.reload(tabId);
    });
  }
  await chrome.tabs.update(tabId, { url: address, active: true });
}
