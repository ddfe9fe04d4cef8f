import { term } from "../term.js";
import { t } from "../words.js";
import { switches } from "./score-position.js";

/** Each rule switch, with a label that explains itself and its values in words. */
export function ruleSwitches() {
  const words = { true: t("calculator.on"), false: t("calculator.off") };
  return Object.entries(switches).map(([name, values]) => ({
    name,
    label: term(t(`calculator.rule_${name}`), t(`score.rule.${name}`)),
    options: values.map((value) => ({
      value,
      label: value === "true" || value === "false" ? words[value] : t("calculator.fu_count", { n: Number(value) }),
    })),
  }));
}
