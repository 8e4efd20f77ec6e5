/** For the few things in which the browsers differ. */
export const isFirefox = chrome.runtime.getURL("").startsWith("moz-extension:");
