// For offers that ask a question and describe no control: a text field each, with their examples.

import { answered, answerForm } from "./answers.js";
import { showButtons } from "./buttons.js";
import { capitalised, element, setText, showList } from "./dom.js";

const LONGEST_ANSWER = 200;

export function textAnswer(send) {
  const node = element("div", "questions");

  function make(offer) {
    const field = Object.assign(element("input", ""), { required: true, maxLength: LONGEST_ANSWER });
    field.autocapitalize = "none";
    const label = element("label", "", element("span", ""), field);
    const form = answerForm("text", sendIt, label, element("div", "buttons"));
    setText(form.submit, capitalised(offer.command));
    return form.node;

    function sendIt() {
      send(answered(offer, field.value));
      field.value = "";
    }
  }

  function fill({ children: [label, row] }, { question, examples }) {
    setText(label.firstChild, question);
    const choices = examples.map((command) => ({ label: capitalised(command), command }));
    showButtons(row, choices, ({ command }) => send(command));
  }

  function show(_, offers) {
    showList(node, offers.map((offer) => ({ ...offer, key: offer.command })), make, fill);
  }

  return { node, show };
}
