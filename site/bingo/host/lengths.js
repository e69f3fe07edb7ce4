// How long each game is likely to take. An answer can cost seconds, so they come one by one and are kept.

import { html, nothing, redraw } from "../../shell/draw.js";
import { ask } from "../../shell/python.js";
import { counted } from "../../shell/words.js";
import { gameTitle } from "../hall/names.js";
import { drawPace } from "./caller.js";
import { aboutNight, night } from "./night.js";
import { drawChoice, settings } from "./settings.js";

/** @import { Length, Programme } from "../../generated/bingo-night.js" */
/** @typedef {(Length | null | undefined)[]} Lengths Each game's, where it is known. */

const BOUGHT_CARDS = [20, 50, 100, 200, 500, 1000];

/** @type {Map<string, Length | null>} By all that a length depends on. Null if Python had none. */
const known = new Map();
/** @type {{ key: string, control: AbortController } | null} */
let reckoning = null;

/** @type {(programme: Programme | null) => Lengths} */
export function lengthsOf(programme) {
  if (!programme) return [];
  const cards = programme.games.map((facts) => facts.in_play || settings().boughtCards);
  const keys = night().games.map(({ balls, items, size, free, prizes, skips_useless }, gameIndex) =>
    JSON.stringify([
      balls,
      items,
      size,
      free,
      prizes.at(-1)?.pattern,
      skips_useless,
      cards[gameIndex],
    ]),
  );
  const next = keys.findIndex((key) => !known.has(key));
  if (next >= 0 && reckoning?.key !== keys[next]) reckon(keys[next], next, cards[next]);
  return keys.map((key) => known.get(key));
}

/** @type {(key: string, game: number, cards: number) => Promise<void>} */
async function reckon(key, game, cards) {
  stopReckoning();
  reckoning = { key, control: new AbortController() };
  const { signal } = reckoning.control;
  const length = await ask(aboutNight("length", { game, cards }), { signal }).catch(() => null);
  if (signal.aborted) return;
  known.set(key, length);
  redraw();
}

export function stopReckoning() {
  reckoning?.control.abort();
  reckoning = null;
}

/**
 * `7 minutes`, at the timer's pace.
 * @param {number} calls
 */
function timeFor(calls) {
  return counted(Math.max(1, Math.round((calls * settings().seconds) / 60)), "minute");
}

/** @param {Lengths} lengths */
export function drawLengths(lengths) {
  const { games, books } = night();
  const calls = games.reduce((sum, _, at) => sum + (lengths[at]?.median ?? Number.NaN), 0);
  const rows = games.map((game, at) => {
    const length = lengths[at];
    return html`<tr>
      <th scope="row">${gameTitle(game)}</th>
      <td class="figure">${length ? html`${length.median} <small>(${length.usual.join("–")})</small>` : "…"}</td>
      <td class="figure">${length ? timeFor(length.median) : "…"}</td>
    </tr>`;
  });
  return html`<section class="panel stack lengths" aria-labelledby="lengths" data-testid="lengths">
    <h2 id="lengths">${calls ? `About ${timeFor(calls)} of calling` : "How long it will take"}</h2>
    <table>
      <thead><tr><th>Game</th><th class="figure">Calls</th><th class="figure">Time</th></tr></thead>
      <tbody>${rows}</tbody>
    </table>
    <div class="field-row">
      ${drawPace("With a call every")} ${
        books > 0
          ? nothing
          : drawChoice(
              "boughtCards",
              "In the room",
              BOUGHT_CARDS.map((cards) => [cards, `About ${counted(cards, "card")}`]),
            )
      }
    </div>
    <small>Until each game's last prize. Nine games in ten end within the range. Allow more for claims and breaks.</small>
  </section>`;
}
