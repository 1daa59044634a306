// The transcript. Lines are only added at the end or dropped from the start, so each is spoken once.

import { byId, element } from "./dom.js";

const MOST_LINES = 1000;
const NEAR_END_PIXELS = 8;

const log = byId("log");
let following = true;
let lastTop = 0;

export function addLine(text, kind = "") {
  const yourTurn = text.startsWith("It's your turn.");
  log.append(element("p", yourTurn ? "your-turn" : kind, text));
}

/** The player knows what they typed, so it is shown but not spoken. */
export function addTyped(text) {
  const line = element("p", "typed", text);
  line.setAttribute("aria-hidden", "true");
  log.append(line);
  following = true;
  settle();
}

/** Make changes to the page, and leave the reader at the end or at the line they were reading. */
export function keepingPlace(change) {
  notePlace();
  change();
  settle();
}

export function turnPage(direction) {
  log.scrollBy(0, direction * log.clientHeight * 0.9);
}

// Only scrolling back stops the following: the end also slips away when the log gets less room.
function notePlace() {
  if (log.scrollHeight - log.clientHeight - log.scrollTop < NEAR_END_PIXELS) following = true;
  else if (log.scrollTop < lastTop) following = false;
  lastTop = log.scrollTop;
}

function settle() {
  const { scrollTop, scrollHeight } = log;
  while (log.childElementCount > MOST_LINES) log.firstElementChild.remove();
  const dropped = scrollHeight - log.scrollHeight;
  if (following) log.scrollTop = log.scrollHeight;
  else if (dropped) log.scrollTop = scrollTop - dropped;
  lastTop = log.scrollTop;
}

log.addEventListener("scroll", notePlace);
new ResizeObserver(settle).observe(log);
