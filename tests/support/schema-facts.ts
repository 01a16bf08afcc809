// The schema file and a live database, each as a list of the same plain facts. `prisma migrate diff` would
// compare them too, but only with an engine that has to be downloaded.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const TYPES = {
  String: "text",
  Int: "int4",
  Float: "float8",
  Boolean: "bool",
  DateTime: "timestamp",
  Json: "jsonb",
  Bytes: "bytea",
};
const ACTIONS = { Cascade: "c", SetNull: "n", NoAction: "a", Restrict: "r", SetDefault: "d" };

function dataModel() {
  const folder = mkdtempSync(join(tmpdir(), "hat-schema-"));
  try {
    const provider = "node tests/support/data-model-generator.mjs";
    const generator = `generator facts {\nprovider = "${provider}"\noutput = "model.json"\n}\n`;
    const schema = join(folder, "schema.prisma");
    writeFileSync(schema, generator + readFileSync("prisma/schema.prisma", "utf8"));
    const args = [
      "node_modules/prisma/build/index.js",
      "generate",
      "--schema",
      schema,
      "--generator",
      "facts",
    ];
    const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" };
    execFileSync(process.execPath, args, { env, stdio: "pipe" });
    return JSON.parse(readFileSync(join(folder, "model.json"), "utf8"));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function fieldFacts(table: string, { name, kind, type, isList, isRequired, ...field }): string[] {
  if (kind === "object") {
    const { relationFromFields: from, relationToFields: to, relationOnDelete } = field;
    const action = ACTIONS[relationOnDelete ?? (isRequired ? "Restrict" : "SetNull")];
    return from?.length ? [`reference ${table}(${from}) to ${type}(${to}) on delete ${action}`] : [];
  }
  // Prisma itself makes ids, so they have no default in the database.
  const given = field.default ?? {};
  const value = Array.isArray(given)
    ? `ARRAY[${given}]`
    : typeof given !== "object"
      ? given
      : given.name === "now"
        ? "CURRENT_TIMESTAMP"
        : "none";
  const sqlType = `${isList ? "_" : ""}${TYPES[type] ?? type}`;
  return [
    `column ${table}.${name} ${sqlType} ${isRequired && !isList ? "required" : "optional"} default ${value}`,
  ];
}

export function factsOfSchema(): string[] {
  const { models, enums, indexes } = dataModel();
  const tableOf = (model: string) => models.find(({ name }) => name === model).dbName ?? model;
  return [
    ...enums.map(({ name, values }) => `enum ${name} ${values.map((value) => value.name)}`),
    ...models.flatMap(({ name, fields }) => fields.flatMap((field) => fieldFacts(tableOf(name), field))),
    ...indexes.map(
      ({ model, type, fields }) => `index ${tableOf(model)}(${fields.map(({ name }) => name)}) ${type}`,
    ),
  ].sort();
}

const columns = (table: string, numbers: string) => `(
  SELECT string_agg(attname, ',' ORDER BY place) FROM unnest(${numbers}) WITH ORDINALITY key(number, place)
  JOIN pg_attribute ON attrelid = ${table} AND attnum = number)`;

export const FACTS_OF_DATABASE = `
  WITH tables AS (
    SELECT oid, relname FROM pg_class
    WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relname <> '_prisma_migrations')
  SELECT format('enum %s %s', typname, string_agg(enumlabel, ',' ORDER BY enumsortorder)) AS fact
    FROM pg_enum JOIN pg_type t ON t.oid = enumtypid GROUP BY typname
  UNION ALL SELECT format('column %s.%s %s %s default %s', relname, column_name, udt_name,
      CASE is_nullable WHEN 'NO' THEN 'required' ELSE 'optional' END,
      coalesce(regexp_replace(column_default, '''|::.*', '', 'g'), 'none'))
    FROM information_schema.columns JOIN tables ON relname = table_name WHERE table_schema = 'public'
  UNION ALL SELECT format('index %s(%s) %s', relname, ${columns("indrelid", "indkey::int2[]")},
      CASE WHEN indisprimary THEN 'id' WHEN indisunique THEN 'unique' ELSE 'normal' END)
    FROM pg_index JOIN tables t ON t.oid = indrelid
  UNION ALL SELECT format('reference %s(%s) to %s(%s) on delete %s', t.relname, ${columns("conrelid", "conkey")},
      other.relname, ${columns("confrelid", "confkey")}, confdeltype)
    FROM pg_constraint JOIN tables t ON t.oid = conrelid JOIN tables other ON other.oid = confrelid`;
