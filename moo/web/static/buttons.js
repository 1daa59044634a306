// A row of buttons that can be redrawn without taking focus from anyone.

import { element, holdsFocus, setText } from "./dom.js";

export const setAvailable = (button, available) => button.setAttribute("aria-disabled", !available);

/** Returns the function that shows a list of choices in `row`. */
export function buttonRow(row, choose) {
  const buttons = new Map();
  const choiceOf = new WeakMap();

  function make(key) {
    const button = element("button", "");
    button.type = "button";
    button.addEventListener("click", () => choiceOf.has(button) && choose(choiceOf.get(button)));
    buttons.set(key, button);
    return button;
  }

  function dress(button, choice) {
    choiceOf.set(button, choice);
    setText(button, choice.label);
    setAvailable(button, true);
    button.className = choice.quiet ? "" : "move";
    button.ariaPressed = choice.pressed ?? null;
  }

  return (choices) => {
    const wanted = keyed(choices);
    for (const [key, button] of buttons) {
      if (wanted.has(key)) continue;
      choiceOf.delete(button);
      if (holdsFocus(button)) {
        setAvailable(button, false); // Removing or disabling it would throw focus to the page.
      } else {
        button.remove();
        buttons.delete(key);
      }
    }
    const ordered = [...wanted].map(([key, choice]) => {
      const button = buttons.get(key) ?? make(key);
      dress(button, choice);
      return button;
    });
    arrange(row, ordered);
  };
}

// A button keeps its verb for life, so the Check under someone's finger never turns into a Call.
function keyed(choices) {
  const byKey = new Map();
  for (const choice of choices) {
    let key = choice.command.split(" ")[0];
    while (byKey.has(key)) key += "+";
    byKey.set(key, choice);
  }
  return byKey;
}

// Moving an element blurs it, so the others are put around the one with focus.
function arrange(row, ordered) {
  const inRow = [...row.children].filter((button) => ordered.includes(button));
  if (ordered.every((button, place) => button === inRow[place])) return;
  const focused = ordered.findIndex(holdsFocus);
  row.prepend(...ordered.slice(0, Math.max(focused, 0)));
  row.append(...ordered.slice(focused + 1));
}
