// Code outside lib/engine/formats asks a format for its traits, so that adding a format changes no other code.
import { readdirSync } from "node:fs";
import { join } from "node:path";

/** Each format has a module that is named after it: hot-seat.ts holds hotSeat. */
const NAMES = readdirSync(join(import.meta.dirname, "lib/engine/formats"))
  .filter((file) => file !== "format.ts")
  .map((file) => file.replace(".ts", "").replace(/-(.)/g, (_, letter) => letter.toUpperCase()))
  .join("|");
const NAME = `Literal[value=/^(${NAMES})$/]`;

export const FORMAT_NAME = {
  selector: [
    // "pairs" is also a way of seating players, which may be compared.
    `BinaryExpression:not([left.name='seating'], [left.property.name='seating'], [left.callee.name='seatingOf']) > ${NAME}`,
    `SwitchCase > ${NAME}`,
    `CallExpression[callee.property.name=/^(includes|has)$/] > ${NAME}`,
    `MemberExpression > ArrayExpression > ${NAME}`,
    `TemplateElement[value.raw=/'(${NAMES})'/]`,
  ].join(", "),
  message: "Do not compare a format's name. Ask formatOf() or formatsWhere() for a trait of FormatRules.",
};
