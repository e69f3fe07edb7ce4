// Which game a draft is of, and the options that the solver gets for it.

import { GAMES } from "../generated/bulls.js";
import { counted } from "../shell/words.js";

/** @import { Input, Options } from "../shell/draft.js" */

/** @typedef {(typeof GAMES)[number]} Game */

const RULES = ["symbols", "length", "repeats", "cows", "lies"];

/**
 * The game that was chosen, where "" is none. An older link names no game, but its rules may show it.
 * @param {Options} options
 */
export function gameOf({ game, words, symbols, repeats }) {
  const named = (/** @type {unknown} */ wanted) => GAMES.find(({ id }) => id === wanted);
  if (typeof game === "string") return named(game);
  if (words) return named("words");
  if (symbols) return GAMES.find(({ options }) => options.symbols === symbols);
  return repeats === false ? named("bulls-and-cows") : undefined;
}

/** @param {string[]} names */
function unset(names) {
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

/**
 * The options that choose a game, or no game. A word list is kept for when it is wanted again.
 * @param {Game | undefined} game
 * @returns {Options}
 */
export function choosing(game) {
  return { ...unset(RULES), ...game?.options, game: game?.id ?? "" };
}

/**
 * Changes to some rules. If they would make `gameOf` see another game, they also name this one.
 * @param {Options} options
 * @param {Options} changes
 * @returns {Options}
 */
export function varying(options, changes) {
  const game = gameOf(options);
  return gameOf({ ...options, ...changes }) === game
    ? changes
    : { game: game?.id ?? "", ...changes };
}

/**
 * The game, and each rule that is not the game's own.
 * @param {Options} options
 * @returns {import("../shell/form-parts.js").Rule[]}
 */
export function rulesInForce(options) {
  const game = gameOf(options);
  /** @type {Options} */
  const usual = game?.options ?? {};
  const { symbols, length, repeats, cows, lies } = options;
  // Each rule in words, or false where it needs none.
  const wordsFor = {
    symbols: symbols ? `Symbols ${symbols}` : "Symbols as guessed",
    length: `${length} places`,
    repeats: repeats === false ? "No repeats" : usual.repeats === false && "Repeats allowed",
    cows: cows ? "Cows count" : cows === false && "Bulls alone count",
    lies: Number(lies) !== 0 && counted(String(lies), "wrong clue"),
  };
  const varied = Object.entries(wordsFor).flatMap(([name, words]) => {
    const isVaried = (options[name] ?? undefined) !== usual[name];
    return words && isVaried ? [{ words, removal: varying(options, { [name]: usual[name] }) }] : [];
  });
  if (!game) return varied;
  const name = usual.repeats === false ? `${game.name}: no repeats` : game.name;
  return [{ words: name, removal: { ...unset(Object.keys(usual)), game: "" } }, ...varied];
}

/**
 * A way to start a game from the front page. One that is under way goes on.
 * @param {string} [id] None for the contest's puzzle.
 * @returns {(draft: Input) => Options | null}
 */
export function startOf(id) {
  const game = GAMES.find((each) => each.id === id);
  return ({ options }) => {
    const suits = game ? gameOf(options) === game : rulesInForce(options).length === 0;
    return suits ? null : choosing(game);
  };
}

/**
 * The options that say what a code is made of.
 * @param {Options} options
 * @returns {Options}
 */
export function codeOptions(options) {
  const words = gameOf(options)?.id === "words" ? options.words : undefined;
  return { symbols: options.symbols, length: options.length, words };
}

/**
 * What to solve. With no clue yet, a game of turns has its opening guess.
 * @param {Input} input
 * @returns {Input | null}
 */
export function toSolve({ text, options }) {
  /** @type {Options} */
  const rules = { ...codeOptions(options), repeats: options.repeats, cows: options.cows };
  if (/\S/.test(text)) return { text, options: { ...rules, lies: options.lies } };
  const game = gameOf(options);
  if (game?.has_turns) rules.length ??= game.length ?? undefined;
  return rules.length || rules.words ? { text, options: rules } : null;
}
