// Printing. A screen shows one page at most: the rest are drawn only when they are wanted, apart from
// the app, so that no later redraw has to go through them.

import { render } from "lit-html";
import { html, redraw } from "../../shell/draw.js";
import { drawProgress } from "../../shell/parts.js";
import { counted } from "../../shell/words.js";
import { drawChoice, settings } from "./settings.js";

/**
 * @typedef {object} Printout
 * @property {number} pages
 * @property {(page: number) => import("../../shell/draw.js").Drawing} drawPage From 0.
 * @property {() => void} [onPrint]
 */

const BETWEEN_FRAMES_MS = 80;

const paper = Object.assign(document.createElement("div"), { className: "sheets" });
/** @type {{ done: number } | null} The share of the pages that are drawn, while they are being. */
let preparing = null;
let isPrepared = false;

/**
 * Make the browser's own Print do as the button does.
 * @param {() => Printout | null} onShow
 * @param {AbortSignal} signal
 */
export function listenForPrinting(onShow, signal) {
  const before = () => {
    if (isPrepared) return;
    clear();
    const printout = onShow();
    if (printout) Array.from(laidOut(printout));
  };
  // A phone says that it has printed before it has, so the pages stay until they are replaced.
  const after = () => {
    isPrepared = false;
  };
  addEventListener("beforeprint", before, { signal });
  addEventListener("afterprint", after, { signal });
  signal.addEventListener("abort", clear);
}

function clear() {
  preparing = null;
  isPrepared = false;
  paper.replaceChildren();
  paper.remove();
}

/**
 * Yields the share that is done after each page.
 * @param {Printout} printout
 */
function* laidOut({ pages, drawPage, onPrint }) {
  for (let page = 0; page < pages; page++) {
    render(drawPage(page), paper.appendChild(document.createElement("div")));
    yield (page + 1) / pages;
  }
  paper.dataset.paper = settings().paper;
  document.body.append(paper);
  onPrint?.();
}

/** @param {Printout} printout */
async function printAll(printout) {
  clear();
  const progress = { done: 0 };
  preparing = progress;
  let shown = 0;
  for (progress.done of laidOut(printout)) {
    if (performance.now() - shown < BETWEEN_FRAMES_MS) continue;
    redraw();
    await new Promise((resolve) => setTimeout(resolve));
    if (preparing !== progress) return;
    shown = performance.now();
  }
  preparing = null;
  isPrepared = true;
  await redraw();
  print();
}

/**
 * @param {Printout | null} printout Null while it is not ready.
 * @param {string} [what] Its name, where its pages cannot be counted.
 */
export function drawPrintButton(printout, what = counted(printout?.pages ?? 0, "page")) {
  return html`<button type="button" class="primary" aria-disabled=${!printout || preparing !== null}
      @click=${() => printout && !preparing && printAll(printout)}>Print ${printout ? what : ""}</button>
    ${preparing && drawProgress("Laying out the pages", preparing.done, clear)}`;
}

export function drawPaperChoice() {
  return drawChoice("paper", "Paper", [
    ["a4", "A4"],
    ["letter", "Letter"],
  ]);
}
