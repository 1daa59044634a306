// Whether a press was meant: it counts once, and only for what the player had time to see.

import { speak } from "./speech.js";

const DOUBLE_MS = 500;
const SAME_PLACE_PIXELS = 16;
const TOO_NEW_MS = 250;

const timers = new WeakMap();
let last = null;

/** The buttons in this `data-guarded` area have just changed, or moved. */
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
    speak("The buttons had just changed, so that press did nothing.");
    return false;
  }
  last = { timeStamp, clientX, clientY };
  return true;
}

// A key that is held down presses once.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
