/** Runs a summary in one of the extension's own pages, with the sidebar in its frame. */

import { applyTheme, byId, localize } from "../common/dom.js";
import { linkSidebar } from "../common/link.js";
import { Session } from "../common/session.js";
import { loadSettings } from "../common/settings.js";

/** @import {Pick, View} from "../common/types.js" */

/**
 * @param {object} handlers
 * @param {(pick: Pick, view: View) => void} handlers.reveal
 * @param {() => void} handlers.restart
 */
export async function hostSummary({ reveal, restart }) {
  localize();
  const settings = await loadSettings();
  applyTheme(settings);
  const session = new Session(settings, (view) => tell({ type: "view", view }));
  const tell = linkSidebar(byId("sidebar", HTMLIFrameElement), (command) => {
    const { view } = session;
    if (command.type === "ready") {
      tell({ type: "view", view });
      tell({ type: "enter", query: "", focus: false, inPage: false });
    } else if (command.type === "reveal") {
      const pick = view.picks.find(({ rank }) => rank === command.rank);
      if (pick) reveal(pick, view);
    } else if (command.type === "restart") restart();
    else session.obey(command);
  });
  return session;
}
