import type { Rules } from "./rules";

const texts = new WeakMap<Rules, string>();

/** Rules are compared as text, because a server reads them afresh with each state while it keeps the past turns. */
function textOf(rules: Rules): string {
  const text = texts.get(rules) ?? JSON.stringify(rules);
  texts.set(rules, text);
  return text;
}

/**
 * Keeps what `make` works out from a part of a state, for as long as the rules stay the same. States share their
 * unchanged parts, so a move late in a long game then costs no more than an early one.
 */
export function onceUnderRules<Part extends object, Result>(
  make: (part: Part, rules: Rules) => Result,
): (part: Part, rules: Rules) => Result {
  const made = new WeakMap<Part, { rules: string; result: Result }>();
  return (part, rules) => {
    const known = made.get(part);
    if (known?.rules === textOf(rules)) return known.result;
    const result = make(part, rules);
    made.set(part, { rules: textOf(rules), result });
    return result;
  };
}
