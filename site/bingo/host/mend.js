// Putting one wrong call right, and keeping all that came after it.

import { drawSelect } from "../../shell/controls.js";
import { ask } from "../../shell/python.js";
import { stopTimer } from "./caller.js";
import { callName } from "./naming.js";
import { aboutGame, changeGame, changes, game } from "./night.js";
import { openPrompt } from "./prompt.js";

/** @param {number} turn From 1. The dialog offers the others too. */
export function askToMend(turn) {
  const { calls, balls } = game();
  /** @type {[number, string][]} */
  const choices = calls.map((ball, at) => [at + 1, `Call ${at + 1}: ${callName(ball)}`]);
  const choose = (/** @type {number} */ chosen) => {
    turn = chosen;
  };
  stopTimer();
  openPrompt({
    title: "Mend a call",
    above: () => drawSelect("The wrong call", choices, turn, choose),
    field: {
      label: balls ? "It should have been" : "Its number on the call sheet should have been",
      hint: "Leave it empty to take the call out. The later calls stay.",
      value: "",
    },
    check: async (typed) => {
      const right = await ask(aboutGame("mend", { turn, typed }));
      if (String(game().calls) !== String(calls)) {
        throw new Error("The calls have changed in another tab. Cancel, and try again.");
      }
      return () => {
        changeGame((played) => withCalls(played, right));
        changes.dispatchEvent(new Event("onward"));
      };
    },
  });
}

/**
 * A recorded win follows its ball to its new turn.
 * @param {import("../../generated/bingo-night.js").NightGame} game
 * @param {number[]} calls
 */
function withCalls({ prizes }, calls) {
  const moved = prizes.map((prize) => ({
    ...prize,
    winners: prize.winners.map((won) => ({
      ...won,
      turn: calls.indexOf(won.call) + 1 || won.turn,
    })),
  }));
  return { calls, prizes: moved };
}
