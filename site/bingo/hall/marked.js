// A card as Python marked it, and words for what it lacks.

import { listed } from "../../shell/words.js";

/** @import { Marked } from "../../generated/bingo-hand.js" */

/**
 * `17 or 52` when either would win; otherwise `3, 17 and 52`.
 * @param {Marked} card
 */
export function lacking({ to_go, lacks }) {
  return listed(lacks, lacks.length, to_go === 1 ? "or" : "and");
}
