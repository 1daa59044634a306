// The transcript, to be read and stepped through. It is silent itself: see speech.js.

import { byId, element } from "./dom.js";
import { speak } from "./speech.js";

const MOST_LINES = 1000;
const NEAR_END_PIXELS = 8;

const log = byId("log");
let following = true;
let lastTop = 0;
let latest = [];
let reviewed = null;

/** Each line is `{ text, kind }`. They are spoken together, and repeated together. */
export function addLines(lines) {
  if (!lines.length) return;
  for (const { text, kind = "" } of lines) {
    log.append(element("p", text.startsWith("It's your turn.") ? "your-turn" : kind, text));
  }
  latest = lines.map(({ text }) => text);
  speak(...latest);
}

export function addNotice(text) {
  keepingPlace(() => addLines([{ text, kind: "notice" }]));
}

/** The player knows what they typed, so it is shown but not spoken. */
export function addTyped(text) {
  const line = element("p", "typed", text);
  line.setAttribute("aria-hidden", "true");
  log.append(line);
}

export function goToEnd() {
  review(null);
  following = true;
  settle();
}

export function clearLog() {
  log.replaceChildren();
  latest = [];
  goToEnd();
}

export function repeatLatest() {
  speak(...(latest.length ? latest : ["There is nothing to repeat."]));
}

/** Say the line before or after the one last stepped to. New lines do not move that place. */
export function stepThrough(direction) {
  const lines = [...log.querySelectorAll("p:not(.typed)")];
  const place = (reviewed?.isConnected ? lines.indexOf(reviewed) : lines.length) + direction;
  if (place >= lines.length) {
    goToEnd();
    speak("End of the log.");
  } else if (place < 0) {
    speak("Start of the log.");
  } else {
    review(lines[place]);
    reviewed.scrollIntoView({ block: "nearest" });
    speak(reviewed.textContent);
  }
}

function review(line) {
  reviewed?.classList.remove("reviewed");
  reviewed = line;
  reviewed?.classList.add("reviewed");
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
