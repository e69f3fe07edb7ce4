// Setting up: one game on a short form, which grows into a programme as games are added.

import { MOST_GAMES } from "../../generated/bingo-night.js";
import { drawField } from "../../shell/controls.js";
import { action, html, nothing, redraw } from "../../shell/draw.js";
import { drawRefusal } from "../../shell/errors.js";
import { drawWarnings } from "../../shell/parts.js";
import { go } from "../../shell/router.js";
import { counted } from "../../shell/words.js";
import { askForSeed, askWhichWereSold } from "./books.js";
import { drawGameEditor } from "./game-editor.js";
import { drawLengths, lengthsOf } from "./lengths.js";
import { drawGameTitle, kindTitle, prizeTitles } from "./naming.js";
import { changeNight, night, programme, programmeQuery } from "./night.js";
import { booksTyped, rearranged, withAnotherGame } from "./programme.js";

/** @import { NightGame, Programme } from "../../generated/bingo-night.js" */
/** @import { Lengths } from "./lengths.js" */

const TYPING_PAUSE_MS = 600;

/** The index of the game whose fields are on show. */
let opened = 0;
/** @type {number | null} While it runs, a half-typed list is not judged. */
let typingPause = null;
/** @type {{ checked: Programme | null, lengths: Lengths }} Kept on show during that pause. */
let heard = { checked: null, lengths: [] };

function waitForTyping() {
  clearTimeout(typingPause ?? undefined);
  typingPause = setTimeout(
    action(() => {
      typingPause = null;
    }),
    TYPING_PAUSE_MS,
  );
}

export function drawSetup() {
  const { title, books, games } = night();
  if (typingPause === null) heard = { checked: programme(), lengths: lengthsOf(programme()) };
  const onInput = (/** @type {Event} */ { target }) =>
    /** @type {Element} */ (target).matches("[name=items], [name=books]") && waitForTyping();
  return html`<div class="columns setup" @input=${{ handleEvent: onInput, capture: true }}>
    <section class="panel stack" aria-label="Set up">
      <div class="field-row setup-night">
        ${drawField({ label: "Title", value: title, placeholder: "Bingo", onInput: (title) => changeNight(() => ({ title })) })}
        ${drawField({
          label: "How many players",
          name: "books",
          value: books ? String(books) : "",
          keyboard: "numeric",
          hint: "Leave it empty if they bring their own cards.",
          onInput: (typed) => changeNight(() => ({ books: booksTyped(typed) })),
        })}
      </div>
      ${games.length === 1 ? drawGameEditor(0, drawVerdict(0)) : html`<ol class="stack tight programme" aria-label="The programme">${games.map(drawGame)}</ol>`}
      ${drawOtherRefusal()} ${programmeQuery.state === "failed" ? programmeQuery.drawWork() : nothing}
      ${drawWarnings(heard.checked?.warnings ?? [])}
      <div class="buttons">
        <button type="button" class="primary" @click=${goOn}>${books > 0 ? "Deal" : "Start calling"}</button>
        <button type="button" ?disabled=${games.length >= MOST_GAMES} @click=${addGame}>Add a game</button>
        ${books > 0 ? html`<button type="button" class="quiet" @click=${askForSeed}>Change the seed</button>` : nothing}
      </div>
    </section>
    ${drawLengths(heard.lengths)}
  </div>`;
}

function goOn() {
  const empty = night().games.findIndex(({ items }) => items?.trim() === "");
  if (empty >= 0) return open(empty, "[name=items]");
  if (refusal()) return open(refusedGame() ?? opened, ".setup .error");
  go(night().books > 0 ? "bingo/host?cards" : "bingo/host?call");
}

function addGame() {
  changeNight(withAnotherGame);
  open(night().games.length - 1, ".programme .opened input");
}

/**
 * @param {number} gameIndex
 * @param {string} [shown] A selector for what to bring into view.
 */
async function open(gameIndex, shown) {
  opened = gameIndex;
  await redraw();
  const element = /** @type {HTMLElement | null} */ (shown ? document.querySelector(shown) : null);
  element?.scrollIntoView({ block: "center" });
  element?.focus({ preventScroll: true });
}

/**
 * @param {NightGame} game
 * @param {number} gameIndex
 */
function drawGame(game, gameIndex) {
  const isOpen = gameIndex === opened;
  return html`<li class=${isOpen ? "opened" : ""}>
    <button type="button" class="programme-game" aria-expanded=${isOpen} @click=${() => open(isOpen ? -1 : gameIndex)}>
      ${drawGameTitle(game)} <small>${kindTitle(game)} · ${prizeTitles(game)}</small>
    </button>
    ${isOpen ? html`<div class="stack">${drawGameEditor(gameIndex, drawVerdict(gameIndex))} ${drawMoves(gameIndex)}</div>` : nothing}
  </li>`;
}

/** @param {number} gameIndex */
function drawMoves(gameIndex) {
  /** @param {number} [to] Without one, the game is removed. */
  const move = (to) => {
    changeNight((now) => {
      const games = now.games.filter((_, at) => at !== gameIndex);
      if (to !== undefined) games.splice(to, 0, ...now.games.slice(gameIndex, gameIndex + 1));
      return games.length > 0 ? rearranged(now, games) : {};
    });
    open(to ?? -1, to === undefined ? undefined : ".opened .programme-game");
  };
  const isLast = gameIndex === night().games.length - 1;
  return html`<div class="buttons">
    <button type="button" class="quiet" ?disabled=${gameIndex === 0} @click=${() => move(gameIndex - 1)}>Move up</button>
    <button type="button" class="quiet" ?disabled=${isLast} @click=${() => move(gameIndex + 1)}>Move down</button>
    <button type="button" class="quiet" @click=${() => move()}>Remove this game</button>
  </div>`;
}

function refusal() {
  return typingPause === null ? programmeQuery.refusal : null;
}

/** The index of the game that Python refuses, from an option such as `games.2.items`. */
function refusedGame() {
  const [list, gameIndex] = refusal()?.option?.split(".") ?? [];
  return list === "games" && gameIndex ? Number(gameIndex) : null;
}

/**
 * What Python makes of a game's cards. A list that has not been started is no mistake.
 * @param {number} gameIndex
 */
function drawVerdict(gameIndex) {
  const [{ balls, items }, refused] = [night().games[gameIndex], refusal()];
  if (items?.trim() === "") return nothing;
  if (refused && refusedGame() === gameIndex) return drawRefusal({ ...refused, option: null });
  const calls = heard.checked?.games[gameIndex]?.kind.calls;
  if (balls || !calls) return nothing;
  const answers = new Set(calls.map(({ cell }) => cell)).size;
  const paired = calls.find(({ call, cell }) => call !== cell);
  return html`<p class="good" data-testid="understood">
    ${counted(calls.length, "call")}${answers < calls.length ? `, with ${answers} different answers` : ""}.
    ${paired && html`You call “<bdi>${paired.call}</bdi>”, and they mark “<bdi>${paired.cell}</bdi>”.`}
  </p>`;
}

/** A refusal that is not about the game whose fields are on show. */
function drawOtherRefusal() {
  const [refused, gameIndex] = [refusal(), refusedGame()];
  if (!refused || gameIndex === (night().games.length === 1 ? 0 : opened)) return nothing;
  const drawWay = (/** @type {string} */ label, /** @type {() => void} */ take) =>
    html`<p><button type="button" @click=${take}>${label}</button></p>`;
  if (gameIndex !== null) {
    const remedy = drawWay("Go to that game", () => open(gameIndex, ".setup .error"));
    return drawRefusal(refused, { remedy });
  }
  const isSold = refused.option === "sold";
  return drawRefusal(refused, {
    remedy: isSold ? drawWay("Change which were sold", askWhichWereSold) : undefined,
  });
}
