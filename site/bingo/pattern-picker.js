// Choosing what wins: a pattern by name, with its picture, or one drawn on a grid.

import { LONGEST_SIDE_DRAWN, USUAL_BOARDS } from "../generated/bingo-patterns.js";
import { action, html, nothing, svg, typed } from "../shell/draw.js";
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
  const choose = action((/** @type {Event} */ event) => {
    const picked = typed(event);
    // A drawing starts from the pattern that was showing, so that it is never empty.
    if (picked === DRAWN) onChange((chosen ?? patterns[0]).pictures[0]);
    else onChange(picked, picked === patterns[0].name);
  });
  /** @param {{ name: string, title: string }} choice */
  const drawOption = (choice) =>
    html`<option value=${choice.name} .selected=${choice.name === name}>${choice.title}</option>`;
  return html`<div class="pattern-picker">
    <label class="field">
      <span>${label}</span>
      <select name="pattern" @change=${choose}>
        ${chosen || isDrawn ? nothing : drawOption({ name, title: name })}
        ${patterns.map(({ name, title }) => drawOption({ name, title: capital(title) }))}
        ${canDraw || isDrawn ? drawOption({ name: DRAWN, title: "Draw my own" }) : nothing}
      </select>
    </label>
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
