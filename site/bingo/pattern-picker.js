// Choosing what wins: a pattern by name, with its picture, or one drawn on a grid.

import { LONGEST_SIDE_DRAWN, USUAL_BOARDS } from "../generated/bingo-patterns.js";
import { drawSelect } from "../shell/controls.js";
import { action, html, svg } from "../shell/draw.js";
import { Query } from "../shell/query.js";
import { capital } from "../shell/words.js";

const DRAWN = "drawn";

/** @type {Query<"bingo-patterns">} For a shape that none of the four games has. */
const choices = new Query();

/**
 * @typedef {object} Picking
 * @property {{ rows: number, columns: number, blanks?: boolean }} shape Tickets have blanks.
 * @property {string} value A name, a drawing such as `x.x/.../x.x`, or empty for the default.
 * @property {(value: string, isDefault?: boolean) => void} onChange
 * @property {string} [label]
 */

/** @param {Picking} picking */
export function drawPatternPicker(picking) {
  const { rows, columns, blanks = false } = picking.shape;
  const usual = USUAL_BOARDS.find(
    (board) => board.rows === rows && board.columns === columns && board.blanks === blanks,
  );
  if (usual) return drawChoices(usual, picking);
  const options = { rows, columns, blanks };
  return choices.draw({ command: "bingo-patterns", options }, (fit) => drawChoices(fit, picking));
}

/**
 * @param {{ patterns: import("../generated/bingo-patterns.js").PatternChoice[] }} fitting
 * @param {Picking} picking
 */
function drawChoices({ patterns }, { shape, value, onChange, label = "What wins" }) {
  const { rows, columns, blanks } = shape;
  const isDrawn = value.includes("/");
  const name = isDrawn ? DRAWN : value || patterns[0].name;
  const chosen = patterns.find((pattern) => pattern.name === name);
  const canDraw = !blanks && rows > 1 && Math.max(rows, columns) <= LONGEST_SIDE_DRAWN;
  const choose = (/** @type {string} */ picked) => {
    // A drawing starts from the pattern that was showing, so that it is never empty.
    if (picked === DRAWN) onChange((chosen ?? patterns[0]).pictures[0]);
    else onChange(picked, picked === patterns[0].name);
  };
  /** @type {[string, string][]} */
  const options = patterns.map((pattern) => [pattern.name, capital(pattern.title)]);
  if (!chosen && !isDrawn) options.unshift([name, name]); // it does not fit these boards
  if (canDraw || isDrawn) options.push([DRAWN, "Draw my own"]);
  return html`<div class="field-row pattern-picker">
    ${drawSelect(label, options, name, choose, { name: "pattern" })}
    ${isDrawn ? drawGrid(value, onChange) : html`<div class="pattern-pictures">${chosen?.pictures.map(drawPattern)}</div>`}
  </div>`;
}

/**
 * A small picture of a drawing such as `x.x/.../x.x`.
 * @param {string} drawing
 */
export function drawPattern(drawing) {
  const rows = drawing.split("/");
  return html`<svg class="pattern-picture" viewBox="0 0 ${rows[0].length} ${rows.length}" aria-hidden="true">
    ${rows.map((row, y) =>
      [...row].map(
        (mark, x) => svg`<circle class=${mark === "x" ? "on" : ""} cx=${x + 0.5} cy=${y + 0.5}
          r=${mark === "x" ? 0.44 : 0.14}></circle>`,
      ),
    )}
  </svg>`;
}

/**
 * @param {string} drawing
 * @param {(drawing: string) => void} onChange
 */
function drawGrid(drawing, onChange) {
  const rows = drawing.split("/").map((row) => [...row]);
  const toggle = action((/** @type {string[]} */ row, /** @type {number} */ across) => {
    row[across] = row[across] === "x" ? "." : "x";
    onChange(rows.map((marks) => marks.join("")).join("/"));
  });
  return html`<div class="pattern-grid scroll" role="group" aria-label="The cells that must be marked"
    .style=${`--columns: ${rows[0].length}`}>
    ${rows.map((row, down) =>
      row.map(
        (mark, across) => html`<button type="button" aria-pressed=${mark === "x"}
          aria-label="Row ${down + 1}, column ${across + 1}" @click=${() => toggle(row, across)}></button>`,
      ),
    )}
  </div>`;
}
