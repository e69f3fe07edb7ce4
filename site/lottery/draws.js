// The game and its draws, as the visitor gives them.

import { GAMES } from "../generated/lottery.js";
import { drawField, drawSelect, drawTextArea } from "../shell/controls.js";
import { html, nothing } from "../shell/draw.js";
import { chooseText } from "../shell/files.js";
import { pointAt } from "../shell/input-box.js";
import { isPaste } from "../shell/typing.js";
import { counted } from "../shell/words.js";

/** @import { ListsForm } from "./lists.js" */

// A game without a name is given by its drums, and these are where the visitor starts.
const BY_DRUMS = "6/49";
/** @type {[string, string][]} */
const NAMED = GAMES.map(({ name, title }) => [name, title]);

/**
 * Amounts belong to one game and draw. Last week's must never be shared out as this week's.
 * @param {ListsForm} form
 * @param {{ game?: string, draw?: string }} options
 */
function change(form, options, typing = false) {
  form.edit({ options: { ...options, prizes: undefined } }, { typing });
}

/** @param {ListsForm} form */
export function drawGameChooser(form) {
  const game = /** @type {string | undefined} */ (form.draft.options.game);
  const isByDrums = game !== undefined && !GAMES.some(({ name }) => name === game);
  const chooser = drawSelect(
    "Game",
    [["", "Not chosen: matches only"], ...NAMED, [BY_DRUMS, "Another game"]],
    isByDrums ? BY_DRUMS : (game ?? ""),
    (chosen) => change(form, { game: chosen || undefined }),
    { name: isByDrums ? undefined : "game" },
  );
  const onInput = (/** @type {string} */ drums) => change(form, { game: drums }, true);
  return html`<div class="field-row">
    ${chooser}
    ${isByDrums ? drawField({ name: "game", label: "Drums, such as 5/50+2/12", value: game, onInput }) : nothing}
  </div>`;
}

/** @param {ListsForm} form */
export function drawDrawField(form) {
  const draw = String(form.draft.options.draw ?? "");
  const game = GAMES.find(({ name }) => name === form.draft.options.game);
  const bonus = game?.bonus?.picks ?? game?.bonus_drawn ?? 0;
  const ball = bonus > 1 ? `${bonus} ${game?.bonus_ball}s` : `the ${game?.bonus_ball}`;
  const shape = game
    ? `${counted(game.main.picks, "number")}, then ${ball}.`
    : "Put any bonus numbers after a +.";
  return html`<div>
    ${drawTextArea({
      label: "The draw",
      name: "draw",
      value: draw,
      rows: Math.min(draw.split("\n").length + 1, 5),
      hint: `${shape} For several draws, put each on a line.`,
      onInput: (typed, event) => change(form, { draw: typed || undefined }, !isPaste(event)),
    })}
    <button type="button" class="link" @click=${() => chooseText((draw) => change(form, { draw }))}>
      Open results file
    </button>
  </div>`;
}

/**
 * Ask for the draw as soon as there is a list, and offer one that was pasted with it.
 * @param {ListsForm} form
 * @param {string | null} [pasted]
 */
export function drawMissingDraw(form, pasted) {
  const { draw } = form.draft.options;
  if (pasted && pasted !== draw) {
    return html`<div class="notice" data-testid="draw-wanted">
      <p>There is a draw in this list: <code>${pasted.slice(0, 100)}</code></p>
      <button type="button" @click=${() => change(form, { draw: pasted })}>Use it as the draw</button>
    </div>`;
  }
  if (draw) return nothing;
  return html`<div class="notice" data-testid="draw-wanted">
    <p>Which numbers were drawn?</p>
    <button type="button" @click=${() => pointAt("draw")}>Type the draw</button>
  </div>`;
}
