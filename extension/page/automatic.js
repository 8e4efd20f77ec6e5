// Registered, as a classic script, on the sites where the reader wants Skimlight to run by itself.
chrome.runtime.sendMessage({ service: "automatic" });
