// The four games of numbers, and the buttons that choose among them.

import { KINDS } from "../../generated/bingo-cards.js";
import { action, html } from "../../shell/draw.js";

/** @typedef {(typeof KINDS)[number]} Kind */

/** @param {unknown} balls */
export function kindOf(balls) {
  return KINDS.find((kind) => kind.balls === balls) ?? KINDS[0];
}

/**
 * @param {Kind | null} chosen
 * @param {(kind: Kind) => void} onChoose
 * @param {import("../../shell/draw.js").Drawing} [other] One more chip.
 */
export function drawKinds(chosen, onChoose, other) {
  return html`<fieldset>
    <legend>Game</legend>
    <div class="bingo-kinds">
      ${KINDS.map(
        (kind) => html`<button type="button" class="chip" aria-pressed=${kind === chosen}
          @click=${action(() => kind !== chosen && onChoose(kind))}>
          ${kind.balls}-ball <small>${kind.rows}×${kind.columns}</small>
        </button>`,
      )}
      ${other}
    </div>
  </fieldset>`;
}
