// A riddle's link: its rules, its clues with their sentences, and a title. It has no answer in it.

import { MOST_CLUES, MOST_PLACES, MOST_SYMBOLS } from "../../generated/bulls.js";
import { redraw } from "../../shell/draw.js";
import { makeLink, readLink } from "../../shell/links.js";
import { reasonFor } from "../../shell/words.js";

/** @import { Handout } from "../../generated/riddle.js" */
/** @typedef {Handout & { title: string }} TitledRiddle */

export const USUAL_TITLE = "Crack the code";
const FORMAT = { isWhole: isRiddle };

let latest = { of: "", links: /** @type {string[]} */ ([]), trouble: "" };

/**
 * Links to use while drawing. There are none at first, and the page is redrawn when they are made.
 * @param {Handout[]} handouts
 * @param {string} title
 */
export function linksTo(handouts, title) {
  const of = JSON.stringify([handouts, title]);
  if (latest.of === of) return latest;
  const fresh = { of, links: [], trouble: "" };
  latest = fresh;
  Promise.all(handouts.map((handout) => linkTo({ ...handout, title })))
    .then((links) => Object.assign(fresh, { links }))
    .catch((error) => Object.assign(fresh, { trouble: reasonFor(error) }))
    .then(redraw);
  return latest;
}

/** @param {TitledRiddle} riddle */
export function linkTo(riddle) {
  // Without their fields' names, the clues make a QR code that is easier to scan.
  const clues = riddle.clues.map((clue) => [clue.guess, clue.bulls, clue.cows, clue.sentence]);
  return makeLink("bulls/riddle", FORMAT, { ...riddle, clues });
}

/**
 * Rejects with a LinkError.
 * @param {string} query
 * @returns {Promise<TitledRiddle>}
 */
export async function readRiddle(query) {
  const { clues, ...rest } = await readLink(query, FORMAT);
  const named = clues.map(([guess, bulls, cows, sentence]) => ({ guess, bulls, cows, sentence }));
  return { ...rest, clues: named };
}

/**
 * @param {any} riddle
 * @returns {riddle is Omit<TitledRiddle, "clues"> & { clues: [string, number, number | null, string][] }}
 */
function isRiddle(riddle) {
  const { title, task, symbols, length, repeats, words, lies, clues } = riddle;
  /** @type {(text: unknown, most: number) => boolean} */
  const isText = (text, most) => typeof text === "string" && [...text].length <= most;
  const isCount = (/** @type {number} */ count) => Number.isInteger(count) && count >= 0;
  const isClue = (/** @type {any[]} */ [guess, bulls, cows, sentence]) =>
    isText(guess, length) && isCount(bulls) && isCount(cows ?? 0) && isText(sentence, 200);
  return (
    isText(title, 200) &&
    isText(task, 400) &&
    isText(symbols, MOST_SYMBOLS) &&
    [length, lies].every(isCount) &&
    length <= MOST_PLACES &&
    typeof repeats === "boolean" &&
    (words === null || words.every((/** @type {unknown} */ word) => isText(word, length))) &&
    clues.length <= MOST_CLUES &&
    clues.every(isClue)
  );
}
