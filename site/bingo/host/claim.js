// Checking a claim, by the card's number or by the numbers read out, and recording who won.

import { openDialog } from "../../shell/dialog.js";
import { action, html, nothing, redraw } from "../../shell/draw.js";
import { adviceOn } from "../../shell/errors.js";
import { announce } from "../../shell/notices.js";
import { drawField } from "../../shell/parts.js";
import { ask, PageLeft } from "../../shell/python.js";
import { capital, counted, listed } from "../../shell/words.js";
import { drawBoard } from "../board.js";
import { lacking } from "../hall/marked.js";
import { stopTimer } from "./caller.js";
import { callName, cardNames, onCall, patternTitle } from "./naming.js";
import { aboutGame, changePrize, changes, game, kind, night, prize } from "./night.js";
import { changedAt } from "./programme.js";
import { drawProblem } from "./prompt.js";
import { drawCheck } from "./settings.js";
import { drawEveryBall } from "./stage.js";
import { revealsWinners } from "./standing.js";

/**
 * @import { Marked, Winner } from "../../generated/bingo-night.js"
 * @typedef {object} Claim
 * @property {string} verdict
 * @property {string} reason
 * @property {Winner | null} win
 * @property {Marked} [card]
 * @property {string} [rivals] Other cards that have won, claimed or not.
 */

let typed = "";
let problem = "";
/** @type {Claim | null} */
let claim = null;
/** The place of its win among the prize's winners, or -1 while it is not recorded. */
let recordedAt = -1;
/** @type {AbortController | null} */
let checking = null;

export const closeClaim = action(() => {
  checking?.abort();
  checking = claim = null;
  problem = "";
});
for (const event of ["call", "onward", "jump"]) changes.addEventListener(event, closeClaim);

/** @param {string} claimed */
async function check(claimed) {
  stopTimer();
  closeClaim();
  checking = new AbortController();
  const { signal } = checking;
  try {
    claim = await (night().books > 0 ? checkCard : checkReadOut)(claimed, signal);
    // Numbers that fell short stay, to be mended or added to.
    if (claim.card || claim.win) typed = "";
    recordUnlessInDoubt(claim.win);
    announce(`${claim.verdict} ${claim.reason}`);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof PageLeft)) problem = adviceOn(error);
  }
  checking = null;
  await redraw();
  document.querySelector(".claim-check")?.scrollIntoView({ block: "nearest" });
}

/** @type {(typed: string, signal: AbortSignal) => Promise<Claim>} */
async function checkCard(typed, signal) {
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
async function checkReadOut(typed, signal) {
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

/**
 * The first true claim wins, and a card that won on the same call shares. The rest is for the host
 * to say: a late claim, or numbers read out that may be the same player's again.
 * @param {Winner | null} win
 */
function recordUnlessInDoubt(win) {
  const { winners } = prize();
  recordedAt = win?.card ? winners.findIndex(({ card }) => card === win.card) : -1;
  if (!win || recordedAt >= 0) return;
  if (winners.every(({ turn }) => win.card && turn === win.turn)) record(win);
}

/** @param {Winner} win */
function record(win) {
  changePrize(({ winners }) => ({ winners: [...winners, win] }));
  recordedAt = prize().winners.length - 1;
}

function unrecord() {
  const place = recordedAt;
  changePrize(({ winners }) => ({ winners: winners.filter((_, at) => at !== place) }));
  recordedAt = -1;
}

export function drawClaimField() {
  const isDealt = night().books > 0;
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    stopTimer();
    if (typed.trim()) check(typed);
  };
  const onInput = (/** @type {string} */ value) => {
    [typed, problem] = [value, ""];
  };
  const field = isDealt
    ? { label: `${capital(kind().noun)} number`, keyboard: /** @type {const} */ ("numeric") }
    : { label: "Numbers read out" };
  const tapping = html`<button type="button" @click=${askToTap}>
    ${game().balls ? "Tap them in" : "Check claim"}</button>`;
  if (!isDealt && !game().balls) return html`<div>${tapping} ${drawProblem(problem)}</div>`;
  // The timer must not call again while the host is typing.
  return html`<form class="field-row claim-field" @submit=${submit} @input=${stopTimer}>
    ${drawField({ ...field, value: typed, onInput, isInvalid: problem !== "" })}
    <button>${checking ? "Checking…" : "Check claim"}</button>
    ${isDealt ? nothing : tapping} ${drawProblem(problem)}
  </form>`;
}

function askToTap() {
  /** @type {number[]} */
  let picked = [];
  const onTap = action((/** @type {number} */ ball) => {
    picked = picked.includes(ball) ? picked.filter((each) => each !== ball) : [...picked, ball];
  });
  const finish = () => {
    typed = picked.join(" ");
    check(typed);
  };
  stopTimer();
  openDialog(
    "Tap what the player reads out",
    () => html`<div class="claim-taps">${drawEveryBall({ onTap, picked })}</div>
      <div class="buttons claim-taps-done">
        <button class="primary" ?disabled=${picked.length === 0} @click=${finish}>Check these ${picked.length || ""}</button>
        <button class="quiet">Cancel</button>
      </div>`,
  );
}

export function drawClaim() {
  if (!claim) return nothing;
  const { verdict, reason, rivals, win, card } = claim;
  const done = () => {
    closeClaim();
    document.getElementById("call")?.focus();
  };
  return html`<div class="claim-check" data-testid="claim">
    <div class="claim-verdict ${win ? "true" : ""}">
      <h3>${verdict}</h3>
      <p>${reason} ${revealsWinners() ? rivals : nothing}</p>
    </div>
    ${card && drawCard(card)}
    <div class="field-row">
      ${win && drawRecord(win)} <button type="button" class="quiet" @click=${done}>Done</button>
    </div>
  </div>`;
}

/** @param {Marked} card */
function drawCard(card) {
  const { lettered, rows, columns } = kind();
  const aspect = columns / (rows + (lettered ? 0.8 : 0.1));
  const label = capital(cardNames([card.card]));
  return html`<div class="claim-card" .style=${`--aspect: ${aspect}`}>${drawBoard({ ...card, label, lettered })}</div>`;
}

/** @param {Winner} win */
function drawRecord(win) {
  const { winners } = prize();
  const recorded = winners[recordedAt];
  const label = winners.length > (recorded ? 1 : 0) ? "Shares the prize" : "Takes the prize";
  const place = recordedAt;
  const rename = (/** @type {string} */ name) =>
    changePrize(({ winners }) => ({ winners: changedAt(winners, place, { name }) }));
  return html`${recorded && drawField({ label: "Winner's name", placeholder: "Optional", value: recorded.name, onInput: rename })}
    ${drawCheck(label, Boolean(recorded), (isOn) => (isOn ? record(win) : unrecord()))}`;
}
