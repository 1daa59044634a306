// Which view is showing, and the account forms. A password goes from its field to the server alone.

import { post } from "./account.js";
import { byId, isShown, setText } from "./dom.js";
import { clearEntry } from "./entry.js";
import { speak } from "./speech.js";

const forms = [...document.querySelectorAll(".entrance form")];

export const currentView = () => document.body.dataset.view;

const fieldsOf = (form) => [...form.querySelectorAll("input:not([readonly], [hidden])")];

/** `notice` says why the sign-in form is back. It is read with the first field. */
export function showView(view, { name = "", notice = "" } = {}) {
  for (const form of forms) {
    form.reset();
    clearErrors(form);
  }
  setText(byId("sign-in-notice"), notice);
  byId("account").open = false;
  document.body.dataset.view = view;
  const shown = byId(view);
  if (forms.includes(shown)) {
    clearEntry(); // It may hold the start of a password, typed ahead.
    shown.elements.name.value = name;
  }
  shown.querySelector(view === "play" ? "#command" : "input:not([readonly], [hidden]), button")?.focus();
}

/** `accepted` is given the id of a form that the server has taken. */
export function onForms(accepted) {
  for (const form of forms) {
    let busy = false;
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (busy || movesToNextField(form)) return;
      busy = true;
      const { problem, about } = await post(form.id, new FormData(form));
      busy = false;
      if (problem) explain(form, about, problem);
      else accepted(form.id);
    });
  }
}

// Enter after a name always goes on, and at once, so that a password is never typed there.
function movesToNextField(form) {
  const [fields, held] = [fieldsOf(form), document.activeElement];
  const next = fields.includes(held) && fields[fields.indexOf(held) + 1];
  if (!next || (next.value && held.type === "password")) return false;
  next.focus();
  next.select();
  return true;
}

function explain(form, about, problem) {
  if (!isShown(form)) return;
  clearErrors(form);
  const field = about ? form.elements[about] : fieldsOf(form)[0];
  setText(byId(`${field.id}-error`), problem);
  if (about) field.ariaInvalid = true;
  // Arriving focus reads the error, as the field's description. Focus that stays reads nothing.
  if (field === document.activeElement) speak(problem);
  field.focus();
  field.select();
}

function clearErrors(form) {
  for (const text of form.querySelectorAll(".error, .notice")) setText(text, "");
  for (const field of fieldsOf(form)) field.ariaInvalid = null;
}
