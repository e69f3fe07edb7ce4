// A card as Python marked it, and words for what it lacks.

import { listed } from "../../shell/words.js";
import { drawBoard } from "../board.js";

/**
 * @typedef {object} Marked
 * @property {number} card
 * @property {string | null} name
 * @property {import("../board.js").Cell[][]} rows
 * @property {boolean} lettered
 * @property {number[]} marked
 * @property {number[]} latest
 * @property {number[][]} winning
 * @property {number | null} turn Of the win.
 * @property {number | null} call
 * @property {number} to_go
 * @property {number[]} lacks
 * @property {number[]} wanted
 */

/**
 * @param {Marked} card
 * @param {string} label
 * @param {(ball: number) => void} [onTap]
 */
export function drawMarked(card, label, onTap) {
  return drawBoard({
    ...card,
    label,
    onTap: onTap && ((_, cell) => onTap(Number(cell))),
  });
}

/**
 * `17 or 52` when either would win; otherwise `3, 17 and 52`.
 * @param {Marked} card
 */
export function lacking({ to_go, lacks }) {
  return listed(lacks, lacks.length, to_go === 1 ? "or" : "and");
}
