// Buttons that are one stop for Tab, with the arrows to move among them.

import { element, holdsFocus, showList } from "./dom.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** `neighbour(button, down, across)` gives the button that an arrow leads to, if any. */
export function toolbar(className, neighbour) {
  const node = Object.assign(element("div", className), { role: "toolbar", tabIndex: -1 });

  function stopAt(button) {
    for (const each of node.children) each.tabIndex = each === button ? 0 : -1;
  }

  function destination({ key, target }) {
    if (key === "Home") return node.firstChild;
    if (key === "End") return node.lastChild;
    if (target !== node) return neighbour(target, ...ARROWS[key]);
    return key === "ArrowLeft" ? node.lastChild : node.firstChild;
  }

  node.addEventListener("keydown", (event) => {
    if (event.altKey || !(event.key in ARROWS || ["Home", "End"].includes(event.key))) return;
    event.preventDefault();
    destination(event)?.focus();
  });
  node.addEventListener("focusin", ({ target }) => target !== node && stopAt(target));

  /**
   * As `showList`. Focus on a button that goes passes to the toolbar, where a press does nothing.
   * With no items it keeps its height, so that the table does not jump.
   */
  function show(items, make, fill) {
    const { key } = document.activeElement.dataset;
    if (holdsFocus(node) && !items.some((item) => item.key === key)) node.focus();
    node.style.minHeight = items.length ? "" : `${node.offsetHeight}px`;
    showList(node, items, make, fill);
    stopAt(node.querySelector('[tabindex="0"]') ?? node.firstChild);
  }

  return { node, show };
}
