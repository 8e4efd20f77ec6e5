/** The sidebar in a window of its own, for a sandboxed page that lets no frame run. */

import { byId, localize } from "../common/dom.js";
import { linkSidebar } from "../common/link.js";

localize();
const tabId = Number(new URLSearchParams(location.search).get("tab"));
const page = chrome.tabs.connect(tabId, { name: "detached", frameId: 0 });
const tell = linkSidebar(byId("sidebar", HTMLIFrameElement), (command) =>
  page.postMessage(command),
);
page.onMessage.addListener(tell);
page.onDisconnect.addListener(() => window.close());
