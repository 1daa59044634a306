// Keys for those who listen. They work wherever focus is: in browse mode, Orca keeps most letters
// with Alt and Shift for itself, and passes on those with Alt alone.

import { byId, isShown } from "./dom.js";
import { focusCommand } from "./focus.js";
import { addLines, goToEnd, repeatLatest, stepThrough } from "./log.js";

const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** `ask` sends a command that is neither shown nor kept. */
export function listenForKeys(ask) {
  const letters = {
    R: ["repeats the last lines", repeatLatest],
    H: ["gives your hand", () => ask("hand")],
    T: ["says whose turn it is", () => ask("turn")],
    S: ["gives the scores", () => ask("scores")],
    M: ["repeats the latest talk", () => ask("last chat")],
    C: ["goes to the command line", focusCommand],
    K: ["lists these keys", list],
  };

  function list() {
    const lines = [
      "Alt+Up and Alt+Down step through the log.",
      ...Object.entries(letters).map(([letter, [does]]) => `Alt+${letter} ${does}.`),
      "Up and Down, in the command line, bring back what you typed. On a Mac, Alt is Option and Shift.",
    ];
    addLines(lines.map((text) => ({ text })));
    goToEnd();
  }

  byId("list-keys").addEventListener("click", list);
  document.addEventListener("keydown", (event) => {
    if (!event.altKey || event.ctrlKey || event.metaKey || !isShown(byId("play"))) return;
    const letter = letterOf(event);
    if (letter in letters) letters[letter][1]();
    else if (event.key in STEPS) stepThrough(STEPS[event.key]);
    else return;
    event.preventDefault();
  });
}

// Option alone types accents on a Mac. With Shift too, it is taken for the letter in that place.
function letterOf({ key, code, shiftKey }) {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return shiftKey ? code.replace("Key", "") : "";
}
