// The buttons, and one field for whichever move needs an amount or another answer.

import { buttonRow, setAvailable } from "./buttons.js";
import { byId, capitalised, holdsFocus, setText } from "./dom.js";

/** Returns the function that shows a list of offers. `choose` is given the one to be sent. */
export function moveButtons(choose) {
  const form = byId("question");
  const field = byId("answer");
  const submit = form.querySelector("button");
  const showButtons = buttonRow(byId("offers"), press);
  const showExamples = buttonRow(byId("examples"), press);
  let offered = [];
  let asking;

  const answered = () => `${asking.command} ${field.value.trim()}`;

  function press(offer) {
    if (offer.question) {
      asking = offer;
      show(offered);
    } else {
      choose(offer);
      field.value = "";
      nameSubmit();
    }
  }

  function nameSubmit() {
    if (!asking) return;
    setText(submit, capitalised(field.value.trim() ? answered() : `${asking.command}\u2026`));
  }

  function show(offers) {
    offered = offers;
    const questions = offers.filter((offer) => offer.question);
    asking = questions.find((offer) => offer.command === asking?.command) ?? questions[0];
    // A lone question needs no button. Several take turns at the field.
    const toggle = (offer) => ({ ...offer, quiet: true, pressed: offer === asking });
    showButtons(
      offers
        .filter((offer) => !offer.question || questions.length > 1)
        .map((offer) => (offer.question ? toggle(offer) : offer)),
    );
    const examples = asking?.examples ?? [];
    showExamples(examples.map((command) => ({ label: capitalised(command), command, quiet: true })));
    form.hidden = !asking && !holdsFocus(form);
    setAvailable(submit, Boolean(asking));
    if (asking) setText(field.labels[0], asking.question);
    nameSubmit();
  }

  field.addEventListener("input", nameSubmit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (asking && field.value.trim()) press({ command: answered() });
    else if (asking) field.focus();
  });
  return show;
}
