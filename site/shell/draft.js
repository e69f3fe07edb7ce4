// What the visitor has put in a form, and which of its options outlive its text.

import { History, timelineOf } from "./history.js";

/**
 * @typedef {Record<string, string | number | boolean | null | undefined>} Options
 * @typedef {{ text: string, options: Options }} Input What is solved, and what a link carries.
 *
 * @typedef {object} Draft
 * @property {string} text
 * @property {Options} options
 * @property {string[]} chosen The options that the visitor set. The others came with the text.
 * @property {Record<string, string>} aside What is typed but not solved, such as an unscored guess.
 */

export const EMPTY_DRAFT = draftOf({ text: "", options: {} });

/**
 * @param {string} route
 * @param {{ isExample?: (text: string) => boolean, onJump?: () => void }} [page]
 * @returns {History<Draft>}
 */
export function draftHistory(route, { isExample, onJump } = {}) {
  return new History(`draft.${route}`, {
    what: "draft",
    empty: EMPTY_DRAFT,
    isWhole: (draft) =>
      [...draft.chosen, ...Object.values(draft.aside)].every((text) => typeof text === "string") &&
      isInput(draft),
    upgrades: [(old) => timelineOf(draftOf(old), old.replaced ? [draftOf(old.replaced)] : [])],
    writingIn: ({ text, options, chosen, aside }) => [
      isExample?.(text) ? "" : text,
      ...chosen.map((name) => options[name]),
      ...Object.values(aside),
    ],
    onJump,
  });
}

/** @param {string[]} switches The options that are on or off. Any other is text. */
export function linkFormat(switches = []) {
  /**
   * @param {unknown} content
   * @returns {content is Input}
   */
  const isWhole = (content) =>
    isInput(content) &&
    Object.entries(content.options).every(
      ([name, value]) => typeof value === (switches.includes(name) ? "boolean" : "string"),
    );
  return { isWhole };
}

/**
 * An input from elsewhere, whose options came with it.
 * @param {Input} input
 * @returns {Draft}
 */
export function draftOf({ text, options }) {
  return { text, options, chosen: [], aside: {} };
}

/**
 * Set some options. One that is undefined is removed.
 * @param {Draft} draft
 * @param {Options} changes
 * @param {boolean} areChosen
 * @returns {Draft}
 */
export function withOptions(draft, changes, areChosen = true) {
  const set = Object.entries({ ...draft.options, ...changes }).filter(([, to]) => to !== undefined);
  const chosen = set
    .map(([name]) => name)
    .filter((name) => (name in changes ? areChosen : draft.chosen.includes(name)));
  return { ...draft, options: Object.fromEntries(set), chosen };
}

/**
 * Put a new text in place of the whole of the old one, and drop all that belonged to that.
 * @param {Draft} draft
 * @param {string} text
 * @returns {Draft}
 */
export function withNewText(draft, text) {
  if (!/\S/.test(draft.text)) return { ...draft, text };
  const { options, chosen } = draft;
  const kept = Object.fromEntries(chosen.map((name) => [name, options[name]]));
  return { text, options: kept, chosen, aside: {} };
}

/**
 * @param {any} value
 * @returns {value is Input}
 */
export function isInput(value) {
  return (
    typeof value?.text === "string" &&
    value.options?.constructor === Object &&
    Object.values(value.options).every((option) => option === null || typeof option !== "object")
  );
}
