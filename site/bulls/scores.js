// A score in each game's own words.

import { html, nothing } from "../shell/draw.js";
import { counted } from "../shell/words.js";
import { drawCode, isColourGame } from "./code.js";

/**
 * @typedef {{ bulls: number, cows: number | null }} Score Cows of null are unknown, or not scored.
 * @typedef {"pegs" | "places" | "likeness" | "bulls"} Wording
 * @typedef {{ clues: readonly (Score & { guess: string })[], rules: { symbols: string } }} Puzzle
 */

/**
 * @param {import("./games.js").Game | undefined} game
 * @param {string} symbols
 * @param {readonly { guess: string, sentence?: string | null }[]} clues
 * @returns {Wording}
 */
export function wordingOf(game, symbols, clues) {
  if (game?.id === "words") return "likeness";
  if (isColourGame(symbols)) return "pegs";
  return game?.id === "lock" || clues.some((clue) => clue.sentence) ? "places" : "bulls";
}

/**
 * @param {Score} score
 * @param {Wording} wording
 */
export function scoreInWords({ bulls, cows }, wording) {
  if (wording === "pegs") return `${bulls} black${cows === null ? "" : `, ${cows} white`}`;
  if (wording === "bulls") {
    return counted(bulls, "bull") + (cows === null ? "" : `, ${counted(cows, "cow")}`);
  }
  if (cows === null) return wording === "likeness" ? `likeness ${bulls}` : `${bulls} in place`;
  const parts = [bulls && `${bulls} in place`, cows && `${cows} misplaced`];
  return parts.filter(Boolean).join(", ") || "nothing right";
}

/**
 * @param {number} number From 1.
 * @param {Puzzle & { wording?: Wording }} puzzle
 */
export function drawClue(number, { clues, rules, wording = "places" }) {
  const clue = clues[number - 1];
  return html`<div class="row">
    <strong>Clue ${number}</strong> ${drawCode(clue.guess, rules.symbols)}
    <span>${scoreInWords(clue, wording)}</span>
  </div>`;
}

/**
 * @param {Score} score
 * @param {Wording} wording
 */
export function drawScore(score, wording) {
  const pegs = [...Array(score.bulls).fill("bulls"), ...Array(score.cows ?? 0).fill("cows")];
  return html`<span class="score">
    ${wording === "pegs" ? html`<span class="score-pegs">${pegs.map(drawScorePeg)}</span>` : nothing}
    <span data-testid="score">${unbroken(scoreInWords(score, wording))}</span>
  </span>`;
}

/** @param {"bulls" | "cows"} kind */
export function drawScorePeg(kind) {
  return html`<span class="score-peg ${kind === "bulls" ? "black" : "white"}"></span>`;
}

/** @param {string} words A line may not end between a figure and its word. */
export function unbroken(words) {
  return words.replace(/(\d) /g, "$1\u00a0");
}
