// What Python makes of a claim, by a card's number or by the numbers read out, put into words.

import { ask } from "../../shell/python.js";
import { capital, counted, listed } from "../../shell/words.js";
import { lacking, patternTitle } from "../hall/names.js";
import { callName, cardNames, onCall } from "./naming.js";
import { aboutGame, game, kind, prize } from "./night.js";

/**
 * @import { Marked, Winner } from "../../generated/bingo-night.js"
 * @typedef {object} Claim
 * @property {string} verdict
 * @property {string} reason
 * @property {Winner | null} win
 * @property {Marked} [card]
 * @property {string} [rivals] Other cards that have won, claimed or not.
 */

/** @type {(typed: string, signal: AbortSignal) => Promise<Claim>} */
export async function checkCard(typed, signal) {
  const request = aboutGame("claim", { prize: prize().pattern, card: typed });
  const { card, beaten_by, shared_with } = await ask(request, { signal });
  const name = capital(cardNames([card.card]));
  if (card.turn === null) {
    const reason = `It is ${card.to_go} away: it lacks ${lacking(card)}.`;
    return { card, win: null, verdict: `${name} has not won.`, reason };
  }
  const win = winOn(card.turn, card.card);
  const rivals = [
    shared_with.length > 0 ? `So did ${cardNames(shared_with)}.` : "",
    beaten_by ? `But ${cardNames(beaten_by.cards)} won earlier, ${onCall(beaten_by)}.` : "",
  ].join(" ");
  return { card, win, verdict: `${name} has won.`, reason: `It won ${when(win)}.`, rivals };
}

/** @type {(typed: string, signal: AbortSignal) => Promise<Claim>} */
export async function checkReadOut(typed, signal) {
  const request = aboutGame("read_out", { prize: prize().pattern, typed });
  const { balls, uncalled, short_by, turn } = await ask(request, { signal });
  const pattern = patternTitle(prize().pattern);
  if (turn !== null) {
    const win = winOn(turn, null);
    const reason = `All ${balls.length} have been called, the last ${when(win)}. See that they make ${pattern} on the card.`;
    return { win, verdict: "The claim is good.", reason };
  }
  if (uncalled.length === 0) {
    const reason = `These have been called, but ${pattern} needs ${short_by} more.`;
    return { win: null, verdict: "That is not enough yet.", reason };
  }
  const names = uncalled.map((ball) => kind().calls[ball - 1]?.cell ?? callName(ball));
  const reason = `${listed(names, names.length)} ${names.length > 1 ? "have" : "has"} not been called.`;
  return { win: null, verdict: "The claim is not good.", reason };
}

/** @type {(turn: number, card: number | null) => Winner} */
function winOn(turn, card) {
  return { turn, call: game().calls[turn - 1], card, name: "" };
}

/** @param {Winner} win */
function when(win) {
  const ago = game().calls.length - win.turn;
  return onCall(win) + (ago === 0 ? "" : `, ${counted(ago, "call")} ago`);
}
