import { fieldsOf, groupsOf } from "./collect-words";
import { ROSTER_ROLES, WORD_ROLES, type Role } from "./columns/roles";
import type { Layout } from "./layout";
import type { Row } from "./sheet";
import { withTopicsCarriedDown } from "./topics";

const ORDER = [...WORD_ROLES, ...ROSTER_ROLES].filter((role) => role !== "ignore");

function lineUp(row: Row, from: readonly Role[], to: readonly Role[], topic: string): Row[] {
  if (row.aside === "header") return [];
  if (row.aside) return [{ ...row, cells: [row.cells.filter(Boolean).join(" ")] }];
  const words = groupsOf(from).map((group) => ({ group, fields: fieldsOf(row, group) }));
  const filled = words.filter(({ fields }) => Object.keys(fields).some((role) => role !== "topic"));
  return (filled.length > 0 ? filled : words.slice(0, 1)).map(({ group, fields }) => {
    const converted = group.flatMap(([role, column]) => {
      const conversion = row.conversions?.[column];
      return conversion ? [[to.indexOf(role), conversion] as const] : [];
    });
    const cells = to.map((role) => fields[role] ?? (role === "topic" ? topic : ""));
    return { ...row, cells, conversions: Object.fromEntries(converted) };
  });
}

/**
 * Joins several sheets into one layout. Each sheet's columns are guessed separately, and its name becomes the
 * topic. `isOneRun` is for a document's tables or a deck's notes, whose rows are numbered straight through.
 */
export function combineSheets(
  parts: readonly { name: string; layout: Layout }[],
  isOneRun: boolean,
  hasTopics: boolean,
): Layout {
  const used = new Set(
    parts.flatMap(({ layout }) => (layout.rows.some((row) => !row.aside) ? layout.roles : [])),
  );
  if (hasTopics && parts.filter(({ name }) => name).length > 1) used.add("topic");
  const roles = ORDER.filter((role) => used.has(role));
  const rows = parts.flatMap(({ name, layout }) =>
    withTopicsCarriedDown(layout).rows.flatMap((row) =>
      lineUp(isOneRun ? row : { ...row, sheet: name }, layout.roles, roles, name),
    ),
  );
  return { rows: isOneRun ? rows.sort((a, b) => a.number - b.number) : rows, roles, columnNames: [] };
}
