// What the host's page and the player's both call things.

import { KINDS, LETTERS, PATTERN_TITLES, PER_LETTER } from "../../generated/bingo-cards.js";
import { capital, listed } from "../../shell/words.js";

/** @param {number} ball */
export function letterOf(ball) {
  return LETTERS[Math.floor((ball - 1) / PER_LETTER)];
}

/**
 * `N 42`, or `42`.
 * @type {(ball: number, lettered: boolean) => string}
 */
export function ballName(ball, lettered) {
  return lettered ? `${letterOf(ball)}\u00a0${ball}` : String(ball);
}

/**
 * `Ticket 13`, or `Card 13`.
 * @type {(balls: number | null, id: number) => string}
 */
export function cardName(balls, id) {
  return `${capital(KINDS.find((kind) => kind.balls === balls)?.noun ?? "card")} ${id}`;
}

/**
 * `Game 2: The hamper`. Empty for cards that came with no programme.
 * @param {{ number: number | null, name: string }} game
 */
export function gameTitle({ number, name }) {
  return number === null ? "" : withName(`Game ${number}`, name);
}

/** @param {string} pattern */
export function patternTitle(pattern) {
  return new Map(Object.entries(PATTERN_TITLES)).get(pattern) ?? "the pattern drawn";
}

/**
 * `A row: chocolates`.
 * @param {{ pattern: string, name: string }} prize
 */
export function prizeTitle({ pattern, name }) {
  return withName(capital(patternTitle(pattern)), name);
}

/**
 * `17 or 52` when either would win; otherwise `3, 17 and 52`.
 * @param {import("../../generated/bingo-hand.js").Marked} card
 */
export function lacking({ to_go, lacks }) {
  return listed(lacks, lacks.length, to_go === 1 ? "or" : "and");
}

/** @type {(title: string, name: string) => string} */
function withName(title, name) {
  return name.trim() ? `${title}: ${name}` : title;
}
