// The command line, and its history.

import { byId } from "./dom.js";
import { addNotice, turnPage } from "./log.js";

const MOST_REMEMBERED = 200;

const field = byId("command");
let history = [];
let stepsBack = 0;
let draft = "";
let isProgramming = false;

/** The listener says whether it took the line. One that it could not take stays in the field. */
export function onEntry(listener) {
  field.form.addEventListener("submit", (event) => {
    event.preventDefault();
    const isIdle = !field.value.trim() && !isProgramming;
    if (isIdle || listener(field.value)) clearEntry();
  });
  // The field would join the lines. Other pasted text is safer joined than run as commands.
  field.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    const lines = text.trimEnd().split(/\r?\n/);
    if (lines.length < 2 || field.value || !(isProgramming || /^\s*@/.test(text))) return;
    event.preventDefault();
    lines.every((line) => listener(line));
  });
}

/** While a program is being typed, blank lines count. */
export function setProgramming(value) {
  isProgramming = value;
}

export function remember(line) {
  if (line === history[0]) return;
  history = [line, ...history].slice(0, MOST_REMEMBERED);
  stepsBack &&= stepsBack + 1;
}

export function clearEntry() {
  field.value = draft = "";
  stepsBack = 0;
}

/** Put the start of a line in the field, for the player to finish. */
export function beginEntry(start, rest) {
  clearEntry();
  field.value = start;
  field.focus();
  addNotice(`Type ${rest}, and press Enter.`);
}

export function forgetHistory() {
  history = [];
  clearEntry();
}

function recall(steps) {
  const wanted = stepsBack + steps;
  if (wanted < 0 || wanted > history.length) return;
  if (stepsBack === 0) draft = field.value;
  stepsBack = wanted;
  field.value = wanted ? history[wanted - 1] : draft;
}

const KEYS = {
  ArrowUp: () => recall(1),
  ArrowDown: () => recall(-1),
  PageUp: () => turnPage(-1),
  PageDown: () => turnPage(1),
};

field.addEventListener("keydown", (event) => {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (modified || event.isComposing || !(event.key in KEYS)) return;
  event.preventDefault();
  KEYS[event.key]();
});
