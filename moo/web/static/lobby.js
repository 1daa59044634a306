// The lobby, drawn from sections that the server describes. It knows no game and no command.

import { showButtons } from "./buttons.js";
import { byId, element, redraw, setText, showList } from "./dom.js";
import { beginEntry } from "./entry.js";

const AMOUNT = "{amount}";

/** `send` is given the command of a button that is pressed. */
export function drawLobby(sections, send) {
  showList(byId("lobby"), sections, makeSection, (section, data) => fillSection(section, data, send));
}

function makeSection({ amount }) {
  const field = element("input", "");
  Object.assign(field, { type: "number", inputMode: "numeric", required: true, value: amount?.usual });
  return element(
    "div",
    "section",
    element("h2", ""),
    element("label", "amount", element("span", ""), field),
    element("div", "text"),
    element("div", "buttons"),
    element("ul", "items"),
  );
}

function fillSection(section, { title, text = [], buttons = [], amount, items = [] }, send) {
  const [heading, label, words, row, list] = section.children;
  const [caption, field] = label.children;
  setText(heading, title);
  redraw(words, text, (lines) => lines.map((line) => element("p", "", line)));
  label.hidden = !amount;
  if (amount) {
    setText(caption, amount.label);
    Object.assign(field, { min: amount.least, max: amount.most });
  }

  function choose({ command, to_finish: rest }) {
    if (rest) beginEntry(`${command} `, rest);
    else if (!amount || !command.includes(AMOUNT)) send(command);
    else if (field.reportValidity()) send(command.replace(AMOUNT, field.valueAsNumber));
  }

  showButtons(row, buttons, choose);
  showList(list, items, makeItem, ({ children: [name, detail, itsRow] }, item) => {
    setText(name, item.title);
    setText(detail, item.detail ?? "");
    showButtons(itsRow, item.buttons ?? [], choose);
  });
}

const makeItem = () => element("li", "", element("h3", ""), element("p", ""), element("div", "buttons"));
