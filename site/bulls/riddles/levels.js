// Links to a new riddle at each level.

import { LEVELS } from "../../generated/riddle.js";
import { html } from "../../shell/draw.js";
import { capital } from "../../shell/words.js";

/** @param {string} label */
export function drawLevels(label) {
  return html`<div class="chips" role="group" aria-label=${label}>
    <span class="muted">${label}:</span>
    ${Object.entries(LEVELS).map(
      ([level, about]) =>
        html`<a class="riddle-link" href="#bulls/riddle?${level}" title=${about}>${capital(level)}</a>`,
    )}
  </div>`;
}
