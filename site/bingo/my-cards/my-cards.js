// #bingo/cards: the visitor's own cards, or a book that came in a link.

import { openDialog } from "../../shell/dialog.js";
import { action, html, nothing } from "../../shell/draw.js";
import { announce, notify } from "../../shell/notices.js";
import { drawWarnings } from "../../shell/parts.js";
import { Query } from "../../shell/query.js";
import { keepRecent } from "../../shell/recent.js";
import { go } from "../../shell/router.js";
import { reasonFor } from "../../shell/words.js";
import { allowSleep } from "../hall/awake.js";
import { drawEditor } from "./editor.js";
import { Hand, openBook, own } from "./hand.js";
import { Table } from "./table.js";
import { readingOf, remember } from "./typed.js";

/** @import { Card, Game } from "./games.js" */

/** @type {Map<string, Hand>} Each link keeps its own marks. */
const linkedHands = new Map();
/** @type {Query<"bingo-hand">} For typed cards that have not been read on this device before. */
const reading = new Query();
let table = new Table(own);
let isEditing = false;

const edit = action((/** @type {boolean} */ wanted) => {
  isEditing = wanted;
  table = new Table(own);
  scrollTo({ top: 0, behavior: "instant" });
});

/** @type {import("../../shell/routes.js").View} */
export default {
  async open(query) {
    const linked = query && (await linkedTable(query).catch((error) => notify(reasonFor(error))));
    if (!linked) await own.openBooks();
    table = linked || new Table(own);
    isEditing = false;
  },

  get history() {
    return table.hand.history;
  },

  leave: allowSleep,
  draw: () => (table.hand === own ? drawOwn() : table.draw(drawLinkButtons)),
};

/** @param {string} query */
async function linkedTable(query) {
  const { number } = await openBook(query);
  keepRecent("bingo.link", query);
  const hand = linkedHands.get(query) ?? new Hand(`bingo.link.${query}`, { books: [query] });
  linkedHands.set(query, hand);
  return new Table(hand, number === null ? "" : `Book ${number}`);
}

function drawOwn() {
  const { text, books } = own.value;
  const request = /** @type {const} */ ({ command: "bingo-hand", text });
  if (reading.value && reading.isAbout(request)) remember(text, reading.value);
  isEditing ||= text.trim() === "" && books.length === 0; // Undo may have taken the last card
  if (isEditing) return drawEditor(() => edit(false));
  if (own.isUnread) {
    return html`<div class="stack">
      ${reading.draw(request, () => nothing)} ${reading.refusal && html`<p>${drawEdit()}</p>`}
    </div>`;
  }
  if (own.games.length === 0) return html`<p>${drawEdit()}</p>`;
  remember(text, readingOf(text));
  return table.draw(drawOwnButtons, drawWarnings(readingOf(text)?.warnings ?? []));
}

function drawEdit() {
  return html`<button type="button" @click=${() => edit(true)}>Edit cards</button>`;
}

/** @param {Game} game */
function drawOwnButtons(game) {
  return html`${drawEdit()}
    <button type="button" @click=${() => askWhichToRemove(game)}>Remove a card</button>`;
}

/** @param {Game} game */
function askWhichToRemove({ cards }) {
  const remove = (/** @type {Card} */ card) => {
    own.remove(card);
    announce(`${card.name} is removed`);
  };
  openDialog(
    "Remove which card?",
    () => html`<div class="chips">
        ${cards.map((card) => html`<button @click=${() => remove(card)}>${card.name}</button>`)}
      </div>
      <p class="muted">Undo brings it back.</p>
      <div class="buttons">
        <button @click=${() => own.removeAll()}>Remove all my cards</button>
        <button class="primary" autofocus>Keep them</button>
      </div>`,
  );
}

function drawLinkButtons() {
  const hasOwn = own.value.text.trim() !== "" || own.value.books.length > 0;
  const add = async () => {
    await own.add(table.hand);
    go("bingo/cards");
  };
  return html`<button type="button" @click=${add}>Add to my cards</button>
    ${hasOwn ? html`<button type="button" @click=${() => go("bingo/cards")}>Back to mine</button>` : nothing}
    <small data-testid="shared">
      This link keeps its own marks on this device. To play several books at once, add each to your cards.
    </small>`;
}
