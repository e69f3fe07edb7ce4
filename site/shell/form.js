// A puzzle's form and its result: when to solve, and when an error may show.

import examples from "../examples.js";
import { Draft } from "./draft.js";
import { html, nothing, redraw } from "./draw.js";
import { drawRefusal } from "./errors.js";
import { notifyUnread, textOf } from "./files.js";
import { drawButtons, drawExamples, drawSharing } from "./form-parts.js";
import { drawInputBox, isPaste, pointAt } from "./input-box.js";
import { announce, notify } from "./notices.js";
import { drawField } from "./parts.js";
import { Refusal } from "./python.js";
import { A_MOMENT_MS, Query } from "./query.js";
import { gameAt, handOver } from "./router.js";
import { reasonFor } from "./words.js";

/** @import { Input, Options } from "./draft.js" */
/** @import { Drawing } from "./draw.js" */
/** @import { RefusalDetail, Request } from "./python.js" */

const TYPING_PAUSE_MS = 300;

/**
 * @template T
 * @typedef {object} Layout
 * @property {string} command
 * @property {string} route
 * @property {string} label The text area's.
 * @property {string} placeholder
 * @property {Drawing} idle What stands where the result will be.
 * @property {(result: T, request: Request) => Drawing} drawResult
 * @property {string[]} [switches] The options that are on or off. Any other is text.
 * @property {() => Drawing} [drawAbove] Controls above the text area.
 * @property {() => Drawing} [drawBelow] Controls below it.
 * @property {() => void} [onLeave]
 * @property {(input: Input) => Input | null} [toSolve] What to send for an input, or null while
 *   there is nothing to solve. By default, the input itself once it has some text.
 */

/** @template T */
export class Form {
  draft;
  examples;
  /** @type {Query<T>} */
  solving = new Query(() => this.#settled());

  #layout;
  #mayShowError = false;
  #shouldReveal = false;
  /** @type {RefusalDetail | null} */
  #fileRefusal = null;
  /** @type {number | undefined} */
  #pause;

  /** @param {Layout<T>} layout */
  constructor(layout) {
    this.#layout = layout;
    this.draft = new Draft(layout.route);
    this.examples = examples[layout.command] ?? [];
  }

  /**
   * Change the text or some options, and solve again. While the visitor is `typing`, wait for a
   * pause and keep any error back.
   * @param {{ text?: string, options?: Options }} changes
   */
  edit({ text = this.draft.text, options }, { typing = false } = {}) {
    this.draft.change({ text, options: { ...this.#optionsFor(text), ...options } });
    this.#follow(typing);
  }

  /**
   * Put another input in place of this one, which `bringBack` undoes.
   * @param {Input} input
   */
  replace({ text, options }) {
    const own =
      this.draft.text.trim() && !this.examples.some(({ text }) => text === this.draft.text);
    this.draft.change({ text, options, replaced: own ? this.draft.input : this.draft.replaced });
    this.#follow(false);
  }

  /** @param {string} text */
  replaceText(text) {
    this.replace({ text, options: this.#optionsFor(text) });
  }

  bringBack() {
    this.draft.change({ ...this.draft.replaced, replaced: null });
    this.#follow(false);
  }

  /** @param {File} file */
  async openFile(file) {
    try {
      this.replaceText(await textOf(file));
    } catch (error) {
      if (error instanceof Refusal) this.#fileRefusal = error.detail;
      else notifyUnread(file, error);
      this.#shouldReveal = true;
      redraw().then(() => this.#reveal());
    }
  }

  /**
   * A one-line field for an option, which is left out while the field is empty.
   * @param {Omit<Parameters<typeof drawField>[0], "value" | "onInput"> & { name: string }} field
   */
  drawOption(field) {
    return drawField({
      ...field,
      value: String(this.draft.options[field.name] ?? ""),
      isInvalid: this.#error?.option === field.name,
      onInput: (value, event) =>
        this.edit({ options: { [field.name]: value || undefined } }, { typing: !isPaste(event) }),
    });
  }

  /** @param {string} query A share link's, or empty. */
  async open(query) {
    this.draft.closeLink();
    if (query) {
      await this.draft
        .openLink(query, this.#layout.switches)
        .catch((error) => notify(reasonFor(error)));
    }
    this.#follow(false);
  }

  /** Work that nobody is waiting for would slow the next page. `open` starts it again. */
  leave() {
    clearTimeout(this.#pause);
    if (this.solving.state === "working") this.solving.clear();
    this.#layout.onLeave?.();
  }

  /** @param {string} text Input that was given to another puzzle by mistake. */
  receive(text) {
    this.replace({ text, options: {} });
  }

  draw() {
    const show = (/** @type {Input} */ example) => {
      this.#shouldReveal = true;
      this.replace(example);
    };
    return html`<div class="columns">
      <div class="stack">${drawSharing(this)} ${drawExamples(this, show)} ${this.#drawForm()}</div>
      <section class="stack result" id="result" aria-label="Result">${this.#drawOutcome()}</section>
    </div>`;
  }

  /** The example that is showing, if it is just as it came. */
  get #example() {
    const options = JSON.stringify(this.draft.options);
    return this.examples.find(
      (example) => example.text === this.draft.text && JSON.stringify(example.options) === options,
    );
  }

  /**
   * An example's options go when its text does. They would bend the visitor's own puzzle.
   * @param {string} text What the text is about to become.
   */
  #optionsFor(text) {
    const lines = this.#example?.text.split("\n").filter(Boolean);
    return lines?.every((line) => !text.includes(line)) ? {} : this.draft.options;
  }

  /** @returns {Request | null} */
  get #request() {
    const { command, toSolve = (input) => (/\S/.test(input.text) ? input : null) } = this.#layout;
    const input = toSolve(this.draft.input);
    return input && { command, ...input };
  }

  get #error() {
    return this.#fileRefusal ?? (this.#mayShowError ? this.solving.refusal : null);
  }

  /** @param {boolean} typing */
  #follow(typing) {
    clearTimeout(this.#pause);
    this.#mayShowError = !typing;
    this.#fileRefusal = null;
    if (typing) this.#pause = setTimeout(() => this.#ask(this.#request), TYPING_PAUSE_MS);
    else this.#ask(this.#request);
    redraw();
  }

  /** @param {Request | null} request */
  #ask(request) {
    const example = this.#example;
    if (!request) this.solving.clear();
    else if (example) this.solving.know(request, example.result);
    else this.solving.ask(request);
    redraw();
  }

  /** @param {Event} event */
  #solveNow(event) {
    event.preventDefault();
    this.#follow(false);
    // With nothing to solve, Python says what is missing.
    if (!this.#request) this.#ask({ command: this.#layout.command, ...this.draft.input });
    this.solving.resume();
    this.#shouldReveal = true;
    if (this.solving.state !== "working") redraw().then(() => this.#settled());
    else setTimeout(() => this.#reveal(), A_MOMENT_MS); // to show its progress, and Stop
  }

  #settled() {
    const answers = [...document.querySelectorAll("#result [data-announce]")];
    const said = answers.map((answer) => answer.getAttribute("data-announce"));
    if (this.solving.state === "done") announce(said.join(". "));
    this.#reveal();
  }

  /** The answer may be out of sight: below the form on a phone, or above a long form's Solve. */
  #reveal() {
    const result = document.getElementById("result");
    const top = result?.getBoundingClientRect().top ?? 0;
    if (this.#shouldReveal && (top < 0 || top > innerHeight * 0.7)) result?.scrollIntoView();
    this.#shouldReveal = false;
  }

  #drawForm() {
    const { label, placeholder, drawAbove, drawBelow } = this.#layout;
    /** @param {DragEvent} event */
    const takeFile = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") this.openFile(event.dataTransfer.files[0]);
    };
    /** @param {KeyboardEvent} event */
    const solveByKey = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#solveNow(event);
    };
    return html`<form class="panel stack" id="form" novalidate @dragover=${takeFile} @drop=${takeFile}
      @keydown=${solveByKey} @submit=${(/** @type {Event} */ event) => this.#solveNow(event)}>
      ${drawAbove?.()}
      ${drawInputBox({
        label,
        placeholder,
        draft: this.draft,
        onEdit: (text, pasted) => this.edit({ text }, { typing: !pasted }),
      })}
      ${drawBelow?.()} ${drawButtons(this)}
    </form>`;
  }

  #drawOutcome() {
    if (this.#error) return this.#drawError(this.#error);
    const { refusal, value, request } = this.solving;
    const wanted = this.#request;
    const isStale = !wanted || !this.solving.isAbout(wanted);
    const held = "This cannot be read yet. Keep typing, or press Solve to see why.";
    return html`
      ${this.solving.drawWork()}
      ${
        value && request
          ? html`<div class="stack ${isStale ? "stale" : ""}" ?inert=${isStale}>
              ${this.#layout.drawResult(value, request)}
            </div>`
          : html`<div class="idle">${this.#layout.idle}</div>`
      }
      ${refusal ? html`<p class="held">${held}</p>` : nothing}`;
  }

  /** @param {RefusalDetail} refusal */
  #drawError(refusal) {
    const { puzzle } = refusal;
    const remedy =
      puzzle &&
      html`<p><button type="button" class="primary" @click=${() => handOver(puzzle, this.draft.text)}>
        Take it to ${gameAt(puzzle).name}
      </button></p>`;
    return drawRefusal(refusal, { point: pointAt, remedy });
  }
}
