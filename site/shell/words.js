// Small helpers for writing figures and sentences. They do without Intl, whose first use holds up
// the first answer while it loads its locale data.

/**
 * Thousands apart, for a number or a total of any size.
 * @param {number | string} figure
 */
export function grouped(figure) {
  const digits = String(figure);
  const lead = digits.length % 3 || 3;
  return digits.slice(0, lead) + digits.slice(lead).replace(/.../g, ",$&");
}

/**
 * As `grouped`, but a very long total is cut to its first digits and its power of ten.
 * @param {number | string} figure
 */
export function brief(figure) {
  const digits = String(figure);
  if (digits.length <= 15) return grouped(digits);
  return `${digits[0]}.${digits.slice(1, 4)}e${digits.length - 1}`;
}

/**
 * `1 card`, `2,000 cards`.
 * @param {number | string} amount
 * @param {string} noun
 */
export function counted(amount, noun, plural = `${noun}s`) {
  return `${brief(amount)} ${Number(amount) === 1 ? noun : plural}`;
}

/**
 * `1, 2 and 3`; a long list ends `and 40 more`.
 * @param {readonly (number | string)[]} items
 */
export function listed(items, most = 6, joint = "and") {
  const words = items.slice(0, most).map(String);
  if (items.length > most) words.push(`${grouped(items.length - most)} more`);
  const last = words.pop() ?? "";
  return words.length ? `${words.join(", ")} ${joint} ${last}` : last;
}

/** @param {string} words */
export function capital(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {unknown} error */
export function reasonFor(error) {
  return error instanceof Error ? error.message : String(error);
}
