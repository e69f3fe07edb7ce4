// How this host likes to run a game.

import { drawCheck, drawSelect } from "../../shell/controls.js";
import { history } from "./night.js";
import { USUAL_SETTINGS } from "./stored.js";

export function settings() {
  return { ...USUAL_SETTINGS, ...history.value.settings };
}

/** @param {Partial<import("./stored.js").Settings>} changes */
function set(changes) {
  history.change(({ settings }) => ({ settings: { ...settings, ...changes } }));
}

/**
 * @param {"byHand" | "speaks" | "hidesWinners" | "printsCodes"} name
 * @param {string} label
 */
export function drawSwitch(name, label) {
  return drawCheck(label, settings()[name], (isOn) => set({ [name]: isOn }));
}

/**
 * @param {"seconds" | "boughtCards" | "perPage" | "paper" | "voice"} name
 * @param {string} label
 * @param {[number | string, string][]} choices
 */
export function drawChoice(name, label, choices, chosen = settings()[name]) {
  return drawSelect(label, choices, chosen, (value) => set({ [name]: value }));
}
