// When several codes fit: the codes, how likely each symbol is, and what each clue ruled out.

import { html, nothing } from "../shell/draw.js";
import { drawCopy, drawPager } from "../shell/parts.js";
import { perInput } from "../shell/per-input.js";
import { Query } from "../shell/query.js";
import { brief, counted, grouped } from "../shell/words.js";
import { drawCode, drawSymbol, isColourGame } from "./code.js";
import { scoreInWords, wordingOf } from "./scores.js";

/**
 * @import { CodesPage, Result, SymbolShares } from "../generated/bulls.js"
 * @import { Request } from "../shell/python.js"
 */

const CODES_A_PAGE = 24;
const MOST_PAGES = 100_000;
const CLUES_A_PAGE = 25;

/** @type {Query<"bulls", "codes">} */
const pages = new Query();
/** @type {Query<"bulls", "grid">} */
const grid = new Query();
/** @type {Query<"bulls", "narrowing">} */
const narrowing = new Query();

/** The first code and the first clue on show. */
const first = perInput(() => ({ code: 0, clue: 0 }));

/** Stop any work for a result that is no longer shown. */
export function leaveAmbiguity() {
  for (const query of [pages, grid, narrowing]) query.clear();
}

/**
 * @param {Result} result
 * @param {import("./actions.js").ClueActions} actions
 */
export function drawAmbiguity(result, { request, game }) {
  first(request);
  const wording = wordingOf(game, result.rules.symbols, result.clues);
  return html`
    <section class="panel stack" data-testid="codes">${drawCodes(result, request)}</section>
    <section class="panel stack" data-testid="grid">
      <h2>Likely symbols</h2>
      ${grid.draw({ ...request, question: "grid" }, (found) => drawGrid(found, result))}
    </section>
    <section class="panel stack" data-testid="narrowing">
      <h2>Codes left after each clue</h2>
      ${narrowing.draw({ ...request, question: "narrowing" }, (left) => drawNarrowing(left, result, wording))}
    </section>`;
}

/**
 * @param {Result} result
 * @param {Request<"bulls">} request
 */
function drawCodes(result, request) {
  const { codes, count } = result;
  const [start, size] = [first().code, CODES_A_PAGE];
  const hasAll = count === String(codes.length);
  const question = /** @type {const} */ ({ ...request, question: "codes", args: { start, size } });
  return html`<div class="spread">
      <h2>Codes that fit</h2>
      ${hasAll ? drawCopy("Copy all", "Copy all the codes", () => codes.join("\n")) : nothing}
    </div>
    ${
      hasAll
        ? drawPage({ codes: codes.slice(start, start + size), listed: count }, result)
        : pages.draw(question, (page) => drawPage(page, result))
    }`;
}

/**
 * @param {CodesPage} page
 * @param {Result} result
 */
function drawPage({ codes, listed }, { count, rules }) {
  const total = Math.min(Number(listed), MOST_PAGES * CODES_A_PAGE);
  const width = rules.length * (isColourGame(rules.symbols) ? 3.2 : 1);
  const go = (/** @type {number} */ start) => {
    first().code = start;
  };
  return html`<ul class="fitting" .style=${`--width: ${width}ch`}>
      ${codes.map((code) => html`<li>${drawCompact(code, rules.symbols)}</li>`)}
    </ul>
    ${drawPager({ of: "codes", start: first().code, size: CODES_A_PAGE, total, go })}
    ${
      String(total) === count
        ? nothing
        : html`<small>
            These pages hold ${grouped(total)} of them.
            ${count ? nothing : "It would take too long to count them all."}
          </small>`
    }`;
}

/**
 * Pegs in a colour game, and otherwise text, which takes less room than tiles.
 * @param {string} code
 * @param {string} symbols
 */
function drawCompact(code, symbols) {
  return isColourGame(symbols) ? drawCode(code, symbols) : html`<code>${code}</code>`;
}

/**
 * @param {SymbolShares} grid
 * @param {Result} result
 */
function drawGrid({ shares, sample }, { rules }) {
  // A word list draws on many letters, most of which are soon ruled out.
  const columns = [...rules.symbols]
    .map((symbol, index) => ({ symbol, index }))
    .filter(({ index }) => rules.words === null || shares.some((place) => place[index] > 0));
  return html`<div class="scroll" role="group" aria-label="Chances by place and symbol" tabindex="0">
      <table class="chances">
        <thead>
          <tr>
            <th scope="col"><span class="visually-hidden">Place</span></th>
            ${columns.map(({ symbol }) => html`<th scope="col">${drawSymbol(symbol, rules.symbols)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${shares.map(
            (place, number) => html`<tr>
              <th scope="row">${number + 1}</th>
              ${columns.map(({ index }) => drawChance(place[index]))}
            </tr>`,
          )}
        </tbody>
      </table>
    </div>
    <small>
      Each row is a place. Figures are per cent of
      ${sample === null ? "the codes that fit. A dot is ruled out." : `a sample of ${counted(sample, "code")}: a rough guide only.`}
    </small>`;
}

/** @param {number} share */
function drawChance(share) {
  if (share === 0) {
    return html`<td class="muted"><span aria-hidden="true">·</span><span class="visually-hidden">0</span></td>`;
  }
  if (share === 1) return html`<td class="certain">100</td>`;
  const percent = share < 0.005 ? "<1" : Math.min(99, Math.round(share * 100));
  return html`<td class="possible" .style=${`--share: ${Math.sqrt(share).toFixed(2)}`}>${percent}</td>`;
}

/**
 * @param {(string | null)[]} left Before any clue, then after each.
 * @param {Result} result
 * @param {import("./scores.js").Wording} wording
 */
function drawNarrowing(left, { clues, rules }, wording) {
  const [start, size] = [first().clue, CLUES_A_PAGE];
  const go = (/** @type {number} */ clue) => {
    first().clue = clue;
  };
  /** @param {string | null} count */
  const drawLeft = (count) => {
    if (count === null) return html`<td class="figure muted">not counted</td>`;
    const reach = Math.log(Number(count)) / Math.log(Number(left[0] ?? count));
    return html`<td class="figure">
      ${brief(count)}<span class="narrowing-bar" .style=${`--reach: ${reach.toFixed(3)}`}></span>
    </td>`;
  };
  return html`<table class="narrowing">
      <thead><tr><th scope="col" colspan="2">Clue</th><th scope="col" class="figure">Codes left</th></tr></thead>
      <tbody>
        ${start === 0 ? html`<tr><th scope="row" colspan="2">Before any</th>${drawLeft(left[0])}</tr>` : nothing}
        ${clues.slice(start, start + size).map(
          (clue, index) => html`<tr>
            <th scope="row">${start + index + 1}</th>
            <td><p>${drawCompact(clue.guess, rules.symbols)} <small>${scoreInWords(clue, wording)}</small></p></td>
            ${drawLeft(left[start + index + 1])}
          </tr>`,
        )}
      </tbody>
    </table>
    ${drawPager({ of: "clues", start, size, total: clues.length, go })}`;
}
