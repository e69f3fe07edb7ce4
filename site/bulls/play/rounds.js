// The visitor's games against the page: one of each kind, kept across reloads and between tabs.

import { GAMES } from "../../generated/bulls.js";
import { DEALS } from "../../generated/bulls-play.js";
import { History, timelineOf } from "../../shell/history.js";

/**
 * @typedef {object} SavedRound
 * @property {number} deal The number from which Python takes the secret.
 * @property {string[]} guesses
 * @property {string} entry The guess being put together.
 * @property {boolean} resigned
 *
 * @typedef {{ kind: string, rounds: Record<string, SavedRound> }} Saved
 */

/** The games whose secret the page can hold, by id. */
export const PLAYED = Object.fromEntries(
  GAMES.flatMap((game) => (game.play ? [[game.id, { game, ...game.play }]] : [])),
);

/** @type {History<Saved>} */
export const history = new History("bulls.play", {
  what: "game",
  empty: /** @type {Saved} */ ({ kind: "mastermind", rounds: { mastermind: newRound() } }),
  isWhole,
  upgrades: [timelineOf],
});

/** The round in play, with its kind of game and that game's rules. */
export function inPlay() {
  const { kind, rounds } = history.value;
  return { kind, rules: PLAYED[kind], ...rounds[kind] };
}

/**
 * Go on with a kind of game. It gets a new round if it has none, or none with this deal.
 * @param {string} kind
 * @param {number} [deal]
 */
export function choose(kind, deal) {
  const fresh = newRound(deal);
  history.change(({ rounds }) => {
    const goesOn = kind in rounds && (deal === undefined || rounds[kind].deal === deal);
    return { kind, rounds: goesOn ? rounds : { ...rounds, [kind]: fresh } };
  });
}

/** @param {Partial<SavedRound>} changes */
export function changeRound(changes) {
  const { kind, rounds: seen } = history.value;
  history.change(({ rounds }) => ({
    rounds: { ...rounds, [kind]: { ...(rounds[kind] ?? seen[kind]), ...changes } },
  }));
}

/** @returns {SavedRound} */
export function newRound(deal = Math.floor(Math.random() * DEALS)) {
  return { deal, guesses: [], entry: "", resigned: false };
}

/**
 * @param {any} game
 * @returns {game is { kind: string, deal: number }}
 */
export function isDealt(game) {
  const { kind, deal } = game;
  return Object.hasOwn(PLAYED, kind) && Number.isInteger(deal) && deal >= 0 && deal < DEALS;
}

/** @param {any} saved */
function isWhole({ kind, rounds }) {
  return Object.hasOwn(rounds, kind) && Object.entries(rounds).every(isRound);
}

/** @param {[string, any]} named */
function isRound([kind, { deal, guesses, entry, resigned }]) {
  if (!isDealt({ kind, deal })) return false;
  const { symbols, length } = PLAYED[kind];
  /** @type {(code: unknown, fewest: number) => boolean} */
  const isCode = (code, fewest) =>
    typeof code === "string" && new RegExp(`^[${symbols}]{${fewest},${length}}$`).test(code);
  return (
    guesses.every((/** @type {unknown} */ guess) => isCode(guess, length)) &&
    isCode(entry, 0) &&
    typeof resigned === "boolean"
  );
}
