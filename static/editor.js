// The box for a long text. `on` and `ask` are from tablekeep.js.
import "./editor/toolbar.js";
import "./editor/completion.js";
import "./editor/pictures.js";
import "./editor/drafts.js";
import "./editor/leaving.js";
