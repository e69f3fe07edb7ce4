// Numbers as balls. A hit is solid, bold and ticked, so that it shows without colour.

import { html, nothing } from "../shell/draw.js";

/** @import { Ball, Numbers } from "../generated/lottery.js" */

/** @param {Ball[]} balls */
export function drawBalls(balls) {
  const firstBonus = balls.find((ball) => ball.is_bonus);
  return html`<p class="lottery-balls row">
    ${balls.map((ball) => html`${ball === firstBonus ? "+" : nothing} ${drawBall(ball)}`)}
  </p>`;
}

/** @param {Numbers} numbers */
export function drawDrawnBalls({ main, bonus }) {
  const balls = [...main, ...bonus].map((number, index) => ({
    number,
    is_bonus: index >= main.length,
    hit: null,
  }));
  return html`<div class="lottery-drawn">${drawBalls(balls)}</div>`;
}

/** @param {Ball} ball */
function drawBall({ number, is_bonus, hit }) {
  const look = is_bonus || hit === "bonus" ? "bonus" : "";
  return hit
    ? html`<mark class=${look}>${number}</mark><span class="visually-hidden"> matched,</span>`
    : html`<span class=${look}>${number}</span>`;
}
