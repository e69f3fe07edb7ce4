// Following the address: `#route`, or `#route?query` for a link's content or a way to start.

import { closeDialog } from "./dialog.js";
import { redraw } from "./draw.js";
import { clearNotices } from "./notices.js";
import { stopAll } from "./python.js";
import { GAMES, HOME, NOT_FOUND, PAGES } from "./routes.js";

/** @import { Page, View } from "./routes.js" */

/** @type {{ page: Page, view: View | null }} */
export let current = { page: HOME, view: null };

export function startRouting() {
  addEventListener("hashchange", arrive);
  arrive();
}

/** @param {string} route */
export function go(route) {
  history.pushState(null, "", `#${route}`);
  return arrive();
}

/**
 * Take a query out of the address, so that a reload does not act on it again.
 * @param {string} query
 */
export function forgetQuery(query) {
  const bare = `#${current.page.route}`;
  if (location.hash === `${bare}?${query}`) history.replaceState(null, "", bare);
}

/**
 * Take input to the puzzle that it belongs to.
 * @param {string} route
 * @param {string} text
 * @returns {Promise<boolean>} Whether it got there.
 */
export async function handOver(route, text) {
  await go(route);
  const view = current.page.route === route ? current.view : null;
  view?.receive?.(text);
  return Boolean(view?.receive);
}

/** @param {string} route */
export function gameAt(route) {
  return GAMES.find((game) => game.pages.some((page) => page.route === route));
}

async function arrive() {
  const [route, query = ""] = location.hash.slice(1).split("?");
  const page = PAGES.find((page) => page.route === route) ?? NOT_FOUND;
  leaveFor(page);
  /** @type {typeof current} */
  const arrival = { page, view: null };
  current = arrival;
  document.title = page === HOME ? `Parlour · ${page.title}` : `${page.title} · Parlour`;
  redraw();
  const { default: view } = await page.load();
  if (current !== arrival) return;
  await view.open?.(query);
  arrival.view = view;
  await redraw();
}

/** @param {Page} next */
function leaveFor(next) {
  current.view?.leave?.();
  closeDialog();
  clearNotices();
  if (next === current.page) return;
  stopAll();
  scrollTo({ top: 0, behavior: "instant" });
}
