// The game on the whole screen, for a room to read. It has an address of its own, so that a reload
// or a second tab never shows the room the host's screen.

import { showModal } from "../../shell/dialog.js";
import { html, nothing, ref } from "../../shell/draw.js";
import { go } from "../../shell/router.js";
import { stayAwake } from "../hall/awake.js";
import { drawCallButtons } from "./caller.js";
import { drawClaim, drawClaimField } from "./claim.js";
import { drawGameTitle, nightTitle } from "./naming.js";
import { changes, game, night } from "./night.js";
import { drawOnward, drawPrize, drawWinners } from "./prizes.js";
import { drawCalledBoard, drawStage } from "./stage.js";
import { drawRevealSwitch } from "./standing.js";

/**
 * A projector in a second tab makes no calls of its own, and must not dim for that.
 * @param {AbortSignal} signal
 */
export function keepProjectorAwake(signal) {
  stayAwake();
  changes.addEventListener("jump", stayAwake, { signal });
}

export async function project() {
  await go("bingo/host?projector");
  await fillScreen();
}

/** Where the browser refuses, the view still fills its window. */
async function fillScreen() {
  await document
    .querySelector(".projector")
    ?.requestFullscreen?.()
    .catch(() => {});
  document.getElementById("call")?.focus();
}

async function exit() {
  await go("bingo/host?call");
  document.getElementById("project")?.focus();
}

export function drawProjector() {
  const hasName = night().games.length > 1 || game().name;
  return html`<dialog class="projector-dialog" aria-label="Projector view" ${ref(showModal)} @close=${exit}>
    <div class="projector ${game().balls ? "" : "of-words"}" data-testid="projector">
      <div class="projector-head">
        <div>
          <h2 class="projector-title" .style=${`--scale: ${Math.min(1, Math.sqrt(40 / nightTitle().length))}`}>${nightTitle()}</h2>
          ${hasName ? html`<p data-testid="game">${drawGameTitle(game())}</p>` : nothing}
        </div>
        ${drawPrize()} ${drawWinners()}
      </div>
      <div class="projector-main" tabindex="0">
        ${drawStage({ showsAnswer: false })}
        <div class="projector-board">${drawCalledBoard()}</div>
        ${drawClaim()}
      </div>
      <div class="projector-controls">
        ${drawCallButtons()} ${drawClaimField()}
        <div class="buttons">
          ${drawOnward()} ${night().books > 0 ? drawRevealSwitch() : nothing}
          ${document.fullscreenEnabled ? html`<button type="button" class="quiet projector-fill" @click=${fillScreen}>Full screen</button>` : nothing}
          <button type="button" class="quiet" @click=${exit}>Exit</button>
        </div>
      </div>
    </div>
  </dialog>`;
}
