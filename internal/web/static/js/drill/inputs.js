import { h } from "../dom.js";
import { say, t } from "../words.js";
import { keyButton } from "./key-button.js";

/** @import { Question, Verdict } from "../protocol.js" */

/**
 * The forms of answer that are typed.
 * @type {Record<string, (() => {parts: Element[], fields: HTMLInputElement[], text: () => string}) | undefined>}
 */
const TYPED = { number: numberFields, score: scoreFields };

/**
 * The controls that answer a question, which start disabled. Tiles are picked in the game's own scene.
 * @param {Question} question
 * @param {(text: string) => void} answer
 */
export function answerInputs(question, answer) {
  const choices = (question.choices ?? []).map(({ value, label, key }) =>
    keyButton(say(label), key?.toUpperCase(), { "data-answer": value, onclick: () => answer(value) }),
  );
  const typed = TYPED[question.input]?.();
  const giveUp = keyButton(t("drill.give_up"), "Slash", {
    class: "quiet",
    "data-action": "give-up",
    onclick: () => answer(""),
  });
  const submit = h("button", { class: "button primary", "data-action": "answer" }, t("drill.answer"));
  const controls = h(
    "fieldset",
    { disabled: true, "aria-labelledby": "practice-prompt" },
    choices.length > 0 && h("div", { class: "practice-choices" }, choices),
    typed && h("div", { class: "practice-typed" }, typed.parts, submit),
    giveUp,
  );
  const element = h("form", { class: "practice-inputs", novalidate: true }, controls);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const missing = typed?.fields.find((field) => field.required && !field.value.trim());
    if (missing) missing.focus();
    else if (typed) answer(typed.text());
  });

  function open() {
    controls.disabled = false;
    typed?.fields[0].focus({ preventScroll: true });
  }

  /** @param {Verdict} verdict */
  function showVerdict({ given, right, correct }) {
    controls.disabled = true;
    giveUp.hidden = true;
    submit.hidden = true;
    for (const button of choices) {
      const value = button.dataset.answer ?? "";
      if (right.includes(value)) button.dataset.mark = "right";
      else if (value === given) button.dataset.mark = "wrong";
    }
    element.dataset.mark = correct ? "right" : "wrong";
  }

  return { element, open, showVerdict };
}

/** @param {string} name @param {string} inputmode @param {boolean} required */
function field(name, inputmode, required) {
  return h("input", {
    class: "field",
    name,
    inputmode,
    required,
    maxlength: 20,
    autocomplete: "off",
    spellcheck: "false",
  });
}

/** A number, with a sign button for the phones whose number pad has no minus. */
function numberFields() {
  const number = field("number", "decimal", true);
  number.setAttribute("aria-labelledby", "practice-prompt");
  const onclick = () => {
    number.value = /^[-−]/.test(number.value) ? number.value.slice(1) : `-${number.value.replace("+", "")}`;
    number.focus();
  };
  const sign = h("button", { type: "button", class: "button square", "aria-label": t("drill.sign"), onclick }, "±");
  return { parts: [sign, number], fields: [number], text: () => number.value.trim() };
}

/** Han, fu and points. Space moves on to the next, as when they are typed on one line. */
function scoreFields() {
  const fields = [field("han", "numeric", true), field("fu", "numeric", false), field("points", "text", true)];
  fields.slice(0, -1).forEach((each, i) => {
    each.addEventListener("keydown", (event) => {
      if (event.key !== " ") return;
      event.preventDefault();
      fields[i + 1].focus();
    });
  });
  const names = [t("drill.han"), t("drill.fu"), t("drill.points")];
  const parts = fields.map((each, i) => h("label", null, h("span", null, names[i]), each));
  return { parts, fields, text: () => fields.flatMap(({ value }) => value.trim() || []).join(" ") };
}
