// The clues as rows to change or remove. A row whose words are not understood has keys for its score.

import { action, html, nothing } from "../shell/draw.js";
import { drawPager } from "../shell/parts.js";
import { drawCode, isColourGame } from "./code.js";
import { drawScore, drawScoreKeys } from "./scores.js";

/** @import { ClueRow } from "../generated/bulls-rows.js" */

const PAGE_SIZE = 12;

export class ClueRows {
  #clues;
  #onScore;
  #start = 0;
  /** The number of the clue whose score is being corrected, or 0. */
  #correcting = 0;

  /**
   * @param {import("./clues.js").Clues} clues
   * @param {() => void} onScore
   */
  constructor(clues, onScore) {
    this.#clues = clues;
    this.#onScore = onScore;
  }

  reset() {
    this.#start = this.#correcting = 0;
  }

  showLast() {
    this.#turnTo(this.#clues.rows.length - 1);
  }

  showUnscored() {
    this.#turnTo(this.#clues.rows.findIndex(({ bulls }) => bulls === null));
  }

  draw() {
    const { rows, isFresh, hasUnscored } = this.#clues;
    if (rows.length === 0) return nothing;
    if (this.#start >= rows.length) this.showLast();
    const [start, size] = [this.#start, PAGE_SIZE];
    const go = (/** @type {number} */ index) => this.#turnTo(index);
    return html`<div class="clue-rows ${isFresh ? "" : "stale"}" ?inert=${!isFresh}>
      ${hasUnscored ? html`<p class="notice">Some scores were not understood. Tap the one that each clue means.</p>` : nothing}
      <ol aria-label="Clues as rows">
        ${rows.slice(start, start + size).map((row, index) => this.#drawRow(row, start + index + 1))}
      </ol>
      ${drawPager({ of: "clues", start, size, total: rows.length, go })}
    </div>`;
  }

  /** @param {number} index */
  #turnTo(index) {
    this.#start = Math.max(0, index - (index % PAGE_SIZE));
  }

  /** @type {(row: ClueRow, number: number) => unknown} */
  #drawRow(row, number) {
    const { bulls, cows, sentence } = row;
    const isCorrecting = this.#correcting === number;
    const toggle = action(() => {
      this.#correcting = isCorrecting ? 0 : number;
    });
    const remove = () => {
      this.#correcting = 0;
      this.#clues.remove(number);
    };
    return html`<li class="clue-row ${bulls === null ? "unscored" : ""}" data-testid="clue-row">
      <span class="muted">${number}</span>
      ${this.#drawGuess(row, number)}
      ${
        bulls === null
          ? html`<small>Score?</small>`
          : html`<button type="button" class="clue-score" aria-expanded=${isCorrecting} @click=${toggle}>
              <span class="visually-hidden">Change the score of clue ${number}:</span>
              ${drawScore({ bulls, cows }, this.#clues.wording)}
            </button>`
      }
      <button type="button" class="quiet" aria-label="Remove clue ${number}" @click=${remove}>×</button>
      ${sentence ? html`<q data-testid="sentence">${sentence}</q>` : nothing}
      ${bulls === null || isCorrecting ? this.#drawKeys(row, number) : nothing}
    </li>`;
  }

  /** @type {(row: ClueRow, number: number) => unknown} */
  #drawGuess({ guess, bulls }, number) {
    const { symbols } = this.#clues;
    /** @param {Event} event */
    const save = async (event) => {
      const field = /** @type {HTMLInputElement} */ (event.target);
      const spelling = field.value;
      await this.#clues.respell(number, spelling);
      // Whether it was taken or refused, the row shows the guess that the solver has.
      if (field.value === spelling) field.value = this.#clues.rows[number - 1]?.guess ?? "";
    };
    return html`<span class="clue-guess">
      <input aria-label="Clue ${number} guess" .value=${guess} ?readonly=${bulls === null}
        inputmode=${/^\d+$/.test(symbols) ? "numeric" : nothing} autocomplete="off"
        autocapitalize="off" autocorrect="off" spellcheck="false" @change=${save}>
      ${isColourGame(symbols) ? html`<span aria-hidden="true">${drawCode(guess, symbols)}</span>` : nothing}
    </span>`;
  }

  /** @type {(row: ClueRow, number: number) => unknown} */
  #drawKeys({ guess, cows, sentence }, number) {
    const { hasCows, wording } = this.#clues;
    return html`<div class="clue-keys">
      ${drawScoreKeys({
        of: `${number} ${guess}`,
        length: [...guess].length,
        hasCows: hasCows || cows !== null,
        wording,
        isRiddle: wording === "places" || Boolean(sentence),
        onScore: (score) => {
          this.#correcting = 0;
          this.#onScore();
          this.#clues.rescore(number, score);
        },
      })}
    </div>`;
  }
}
