// The field for a claim, its verdict on the screen, and recording who won.

import { drawCheck, drawField } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { action, html, nothing, redraw } from "../../shell/draw.js";
import { adviceOn } from "../../shell/errors.js";
import { announce } from "../../shell/notices.js";
import { PageLeft } from "../../shell/python.js";
import { capital } from "../../shell/words.js";
import { drawBoard } from "../board.js";
import { drawProblem } from "../hall/balls.js";
import { stopTimer } from "./caller.js";
import { cardNames } from "./naming.js";
import { changePrize, changes, game, kind, night, prize } from "./night.js";
import { changedAt } from "./programme.js";
import { drawEveryBall } from "./stage.js";
import { revealsWinners } from "./standing.js";
import { checkCard, checkReadOut } from "./verdicts.js";

/** @import { Marked, Winner } from "../../generated/bingo-night.js" */

let typed = "";
let problem = "";
/** @type {import("./verdicts.js").Claim | null} */
let claim = null;
/** The index of its win among the prize's winners, or -1 while it is not recorded. */
let recordedAt = -1;
/** @type {AbortController | null} */
let underWay = null;

const closeVerdict = action(() => {
  underWay?.abort();
  underWay = claim = null;
  problem = "";
});

export function closeClaim() {
  closeVerdict();
  typed = "";
}

changes.addEventListener("onward", closeClaim);
// A ball may come while the host is typing a claim, so what was typed stays.
for (const event of ["call", "jump"]) changes.addEventListener(event, closeVerdict);

async function check() {
  closeVerdict();
  underWay = new AbortController();
  const { signal } = underWay;
  try {
    claim = await (night().books > 0 ? checkCard : checkReadOut)(typed, signal);
    // Numbers that fell short stay, to be mended or added to.
    if (claim.card || claim.win) typed = "";
    recordUnlessInDoubt(claim.win);
    announce(`${claim.verdict} ${claim.reason}`);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof PageLeft)) problem = adviceOn(error);
  }
  underWay = null;
  await redraw();
  document.querySelector(".claim-check")?.scrollIntoView({ block: "nearest" });
}

/**
 * The first true claim wins, and a card that won on the same call shares. The host decides the
 * rest: a late claim, or numbers read out, which may be the same player's again.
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
  const index = recordedAt;
  changePrize(({ winners }) => ({ winners: winners.filter((_, at) => at !== index) }));
  recordedAt = -1;
}

export function drawClaimField() {
  const isDealt = night().books > 0;
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    stopTimer();
    if (typed.trim()) check();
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
    <button>${underWay ? "Checking…" : "Check claim"}</button>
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
    check();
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
  return html`<div class="stack tight claim-check" data-testid="claim">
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
  const index = recordedAt;
  const rename = (/** @type {string} */ name) =>
    changePrize(({ winners }) => ({ winners: changedAt(winners, index, { name }) }));
  return html`${recorded && drawField({ label: "Winner's name", placeholder: "Optional", value: recorded.name, onInput: rename })}
    ${drawCheck(label, Boolean(recorded), (isOn) => (isOn ? record(win) : unrecord()))}`;
}
