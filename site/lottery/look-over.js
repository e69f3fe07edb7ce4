// What Python sees in a list before it is checked: its columns, and any draw pasted in it.

import { action } from "../shell/draw.js";
import { isSameInput, Query } from "../shell/query.js";

/** @import { Request } from "../shell/python.js" */

const PAUSE_MS = 300;
/** @type {Query<"lottery-list">} */
const looking = new Query();
/** @type {Request<"lottery-list"> | null} */
let latest = null;
/** @type {number | undefined} Set until the typing pauses. */
let pause;

/**
 * The latest answer. Python is asked only at a pause in the typing, as a list may be long.
 * @param {Request<"lottery-list">} request
 */
export function lookOver(request) {
  if (!latest || !isSameInput(latest, request)) {
    clearTimeout(pause);
    const endPause = () => {
      pause = undefined;
    };
    pause = setTimeout(action(endPause), PAUSE_MS);
  }
  latest = request;
  if (pause === undefined) looking.ask(request);
  return looking.refusal ? null : looking.value;
}
