/** The toolbar popup that says why a tab cannot be summarized. */

import { byId, localize } from "../common/dom.js";
import { t } from "../common/messages.js";

localize();
byId("reason").textContent = t(location.search.slice(1));
