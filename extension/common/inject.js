/** Runs the page's modules in a tab. */

/** Chromium at times refuses the first injection after a grant; this wait has always been enough. */
const GRANT_DELAY_MS = 50;

/**
 * Calls the default export of a module in page/, which keeps its state until the tab navigates.
 * @param {number} tabId
 * @param {string} module
 * @param {unknown} [argument]
 * @returns {Promise<unknown>}
 */
export async function runInTab(tabId, module, argument = null) {
  const inject = () =>
    chrome.scripting.executeScript({
      target: { tabId },
      injectImmediately: true,
      args: [module, argument],
      func: async (/** @type {string} */ path, /** @type {unknown} */ value) =>
        (await import(chrome.runtime.getURL(path))).default(value),
    });
  const [{ result }] = await inject().catch(async () => {
    await new Promise((resolve) => setTimeout(resolve, GRANT_DELAY_MS));
    return inject();
  });
  return result;
}
