/** Gets a PDF's bytes, which no browser's viewer hands over, in the form that the server takes. */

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
