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
