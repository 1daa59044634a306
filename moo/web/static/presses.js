// Whether a press was meant: it counts once, and only for what the player had time to see.

import { addNotice } from "./log.js";

const DOUBLE_MS = 500;
const SAME_PLACE_PIXELS = 16;
const TOO_NEW_MS = 250;

const timers = new WeakMap();
let last = null;

/** Make changes to the page, and guard each `data-guarded` area whose buttons change or move. */
export function guardingButtons(change) {
  const areas = [...document.querySelectorAll("[data-guarded]")];
  const before = areas.map(layoutOf);
  change();
  areas.filter((area, place) => layoutOf(area) !== before[place]).forEach(markChanged);
}

function layoutOf(area) {
  const describe = (button) => {
    const { x, y } = button.getBoundingClientRect();
    return [x, y, button.dataset.key, button.textContent, button.ariaDisabled];
  };
  return [...area.querySelectorAll("button")].map(describe).join();
}

export function markChanged(area) {
  area.toggleAttribute("data-fresh", true);
  clearTimeout(timers.get(area));
  timers.set(area, setTimeout(() => area.removeAttribute("data-fresh"), TOO_NEW_MS));
}

export function wasMeant(event) {
  const { timeStamp, clientX, clientY, detail, target } = event;
  const isNear = last && Math.hypot(clientX - last.clientX, clientY - last.clientY) < SAME_PLACE_PIXELS;
  // A double click is as slow as its owner has set it to be.
  if (isNear && (detail === 2 || timeStamp - last.timeStamp < DOUBLE_MS)) return false;
  if (target.closest("[data-fresh]")) {
    addNotice("The buttons had just changed, so that press did nothing.");
    return false;
  }
  last = { timeStamp, clientX, clientY };
  return true;
}

// A key that is held down presses once.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
