// What the bar charts share.

/**
 * How far across a chart the pointer is, from 0 to 1.
 * @param {MouseEvent} event
 */
export function fractionAcross(event) {
  const { left, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  return (event.clientX - left) / width;
}
