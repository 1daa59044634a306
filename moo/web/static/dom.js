// Everything reaches the page as a text node, so nothing that a player writes can be markup.

export const byId = (id) => document.getElementById(id);

/** Children are nodes or strings. Empty ones, such as the result of a failed `&&`, are skipped. */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

/** A screen reader may speak text that is written again, even if it is the same. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export const holdsFocus = (node) => node.contains(document.activeElement);

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const figure = (number) => number.toLocaleString("en-US");

export const credits = (number) => `${figure(number)} credit${number === 1 ? "" : "s"}`;

export const isShown = (node) => node.isConnected && node.getClientRects().length > 0;

/**
 * Give `parent` one child for each item. A child lasts as long as its item's `key`, so that
 * focus and a reader's place are kept. `make(item)` gives a new child, and `fill` brings it up to date.
 */
export function showList(parent, items, make, fill) {
  const old = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const wanted = items.map((item) => {
    const child = old.get(item.key) ?? make(item);
    old.delete(item.key);
    child.dataset.key = item.key;
    fill(child, item);
    return child;
  });
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
}

/** Give each item a key for `showList`: its name, and how many of that name came before it. */
export function withKeys(items, nameOf) {
  const names = items.map(nameOf);
  const earlier = (place) => names.slice(0, place).filter((name) => name === names[place]).length;
  return items.map((item, place) => ({ ...item, key: `${names[place]} ${earlier(place)}` }));
}

const drawn = new WeakMap();

/** For what takes no focus. What has not changed is left alone, so only new pieces are seen to land. */
export function redraw(parent, data, draw) {
  const latest = JSON.stringify(data ?? null);
  if (drawn.get(parent) !== latest) parent.replaceChildren(...draw(data));
  drawn.set(parent, latest);
}
