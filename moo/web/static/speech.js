// What a screen reader says. Orca drops an event when a newer one waits, and reorders siblings
// that arrive together, so all that is to be said at one time is a single text node.

import { byId } from "./dom.js";

const GAP_MS = 150;
const AFTER_FOCUS_MS = 500; // A move of focus cuts off whatever is being said.
const KEPT_MS = 7000; // Then the copy goes, or it would clutter browse mode.
const ENDS_A_SENTENCE = /[.!?:;,\u2026]["'\u201d\u2019)]*$/;

const region = byId("speech");
let waiting = [];
let timer = null;
let readyAt = 0;
let padded = false;

export function speak(...lines) {
  waiting.push(...lines.map((line) => line.trim()).filter(Boolean));
  timer ??= setTimeout(say);
}

export function hush() {
  waiting = [];
  region.replaceChildren();
}

function say() {
  const early = readyAt - performance.now();
  timer = early > 0 ? setTimeout(say, early) : null;
  if (timer || !waiting.length) return;
  const text = waiting.map((line) => (ENDS_A_SENTENCE.test(line) ? line : `${line}.`)).join(" ");
  waiting = [];
  // The same words twice running would be taken for one event sent twice.
  padded = !padded;
  const copy = document.createTextNode(padded ? `${text}\u00a0` : text);
  region.append(copy);
  setTimeout(() => copy.remove(), KEPT_MS);
  readyAt = performance.now() + GAP_MS;
}

document.addEventListener("focusin", () => {
  readyAt = performance.now() + AFTER_FOCUS_MS;
});
