/** Keeps page/automatic.js registered for just the sites that the reader picked and allowed. */

import { loadSettings } from "../common/settings.js";
import { hostPatterns } from "../common/sites.js";

async function register() {
  const matches = [];
  for (const pattern of (await loadSettings()).sites.flatMap(hostPatterns)) {
    if (await chrome.permissions.contains({ origins: [pattern] })) matches.push(pattern);
  }
  const [current] = await chrome.scripting.getRegisteredContentScripts();
  if (String(current?.matches?.toSorted() ?? []) === String(matches.sort())) return;
  await chrome.scripting.unregisterContentScripts();
  if (!matches.length) return;
  await chrome.scripting.registerContentScripts([
    { id: "automatic", js: ["page/automatic.js"], matches },
  ]);
}

let registering = Promise.resolve();

export function syncAutorun() {
  registering = registering.then(register, register);
}
