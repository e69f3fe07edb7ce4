import { mount, redraw } from "./draw.js";
import { drawFrame } from "./frame.js";
import { notify } from "./notices.js";
import { allowInstalling, watchForUpdates } from "./offline.js";
import { onStatus } from "./python.js";
import { startRouting } from "./router.js";

document.getElementById("unstarted")?.remove();
startRouting();
mount(drawFrame, /** @type {HTMLElement} */ (document.getElementById("app")));
onStatus(redraw);
allowInstalling();
watchForUpdates((apply) => {
  notify("A new version of Parlour is ready. Your drafts and games are kept.", {
    label: "Update",
    run: apply,
  });
});
