/** Notices when a page changes under its summary. */

/** Changes come in bursts; this long after the first, a render has usually finished. */
const SETTLE_MS = 120;

/** The address without a plain fragment; "#/…" and "#!…" are routes. */
function address() {
  return location.href.replace(/#(?![/!]).*/, "");
}

/** The place in the tab's history, which stays when a page merely rewrites its address. */
function historyEntry() {
  return window.navigation?.currentEntry?.key;
}

/**
 * Runs `job` at once, but rests after each run; calls during a rest become one run at its end.
 * @param {number} restMs
 * @param {() => Promise<void>} job
 */
export function throttled(restMs, job) {
  let [wanted, running] = [false, false];
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await job().catch(console.error);
      await new Promise((resolve) => setTimeout(resolve, restMs));
    }
    running = false;
  };
}

export class Watcher {
  #address = address();
  #entry = historyEntry();
  #observer;

  /**
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(changed, signal) {
    let timer = 0;
    const soon = () => {
      timer ||= setTimeout(() => {
        timer = 0;
        if (!signal.aborted) changed();
      }, SETTLE_MS);
    };
    this.#observer = new MutationObserver(soon);
    this.observe([document]);
    window.addEventListener("popstate", soon, { signal });
    window.addEventListener("resize", soon, { signal });
    window.navigation?.addEventListener("currententrychange", soon, { signal });
    // Images move the text when they arrive, and a frame that loads has replaced its own.
    document.addEventListener("load", soon, { capture: true, signal });
    signal.addEventListener("abort", () => this.#observer.disconnect());
  }

  /** @param {Node[]} roots */
  observe(roots) {
    const options = { subtree: true, childList: true, characterData: true };
    for (const root of roots)
      this.#observer.observe(root, { ...options, attributeFilter: ["open"] });
  }

  /** Takes the present route as the one that was summarized. */
  settle() {
    this.#address = address();
    this.#entry = historyEntry();
  }

  /**
   * Whether the app has gone to another route.
   * @param {boolean} textLost Tells a redirect from an address that was only tidied.
   */
  hasMoved(textLost) {
    if (address() !== this.#address) return textLost || historyEntry() !== this.#entry;
    this.#entry = historyEntry();
    return false;
  }
}
