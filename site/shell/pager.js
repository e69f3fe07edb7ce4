// Which page of a long list is on show.

import { drawPager } from "./parts.js";
import { perInput } from "./per-input.js";

export class Pager {
  #of;
  #size;
  #place = perInput(() => ({ start: 0 }));

  /**
   * @param {string} of What is listed: "cards".
   * @param {number} size
   */
  constructor(of, size) {
    this.#of = of;
    this.#size = size;
  }

  /** The first item on show, from 0, and how many a page holds. */
  get range() {
    return { start: this.#place().start, size: this.#size };
  }

  /**
   * Go back to the first page if this request has a new input.
   * @param {import("./python.js").AnyRequest} request
   */
  follow(request) {
    this.#place(request);
    return this;
  }

  /** @param {number} index The item whose page is to be shown. */
  turnTo(index) {
    this.#place().start = Math.max(0, index - (index % this.#size));
  }

  /**
   * The items on show. A list that has shrunk past this page shows its last.
   * @template T
   * @param {readonly T[]} items
   */
  slice(items) {
    if (this.range.start >= items.length) this.turnTo(items.length - 1);
    const { start, size } = this.range;
    return items.slice(start, start + size);
  }

  /** @param {number} total */
  draw(total) {
    return drawPager({ of: this.#of, ...this.range, total, go: (index) => this.turnTo(index) });
  }
}
