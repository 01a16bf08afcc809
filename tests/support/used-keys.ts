import { readdirSync } from "node:fs";
import ts from "typescript";

/** A value with more possibilities than this is "any key" passing through. It is counted where it is written. */
const ANY_KEY = 60;
/** As a property, a `t` goes by that name or by its namespace's. */
const METHODS = new Set(["t", ...readdirSync("locales/en").map((file) => file.replace(".json", ""))]);

/**
 * Each `namespace:key` that the source can ask for. The compiler says what a `t` translates and which values
 * each part of a key can take, so `t(`mode.${mode}.name`)` uses the modes that exist and no others.
 */
export function usedKeys() {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const own = fileNames.filter((name) => /^(app|lib)\/(?!db\/generated)/.test(name));
  const program = ts.createProgram(own, options);
  const checker = program.getTypeChecker();

  function literals(type: ts.Type): string[] {
    const widest = checker.getBaseConstraintOfType(type) ?? type;
    const parts = widest.isUnion() ? widest.types : [widest];
    return parts.length > ANY_KEY
      ? []
      : parts.flatMap((part) => (part.isLiteral() ? String(part.value) : []));
  }

  function values(node: ts.Expression): string[] {
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (ts.isConditionalExpression(node)) return [...values(node.whenTrue), ...values(node.whenFalse)];
    if (!ts.isTemplateExpression(node)) return literals(checker.getTypeAtLocation(node));
    return node.templateSpans.reduce(
      (heads, span) =>
        heads.flatMap((head) => values(span.expression).map((it) => head + it + span.literal.text)),
      [node.head.text],
    );
  }

  /** The default namespace, if this is one of i18next's `t` functions. */
  function namespaceOf(callee: ts.Expression) {
    // Working out the type of every method call would take as long as checking the project.
    if (ts.isPropertyAccessExpression(callee) && !METHODS.has(callee.name.text)) return undefined;
    const brand = checker.getTypeAtLocation(callee).getProperty("$TFunctionBrand");
    return brand && literals(checker.getTypeOfSymbol(brand))[0];
  }

  const keys = new Set<string>();
  function visit(node: ts.Node) {
    if (ts.isCallExpression(node) && node.arguments[0]) {
      const namespace = namespaceOf(node.expression);
      for (const key of namespace ? values(node.arguments[0]) : []) {
        keys.add(key.includes(":") ? key : `${namespace}:${key}`);
      }
    }
    // A problem's code names its namespace, and is translated far from where it is written.
    const text = ts.isTemplateExpression(node) ? node.head.text : ts.isStringLiteralLike(node) && node.text;
    if (text && /^\w+:/.test(text)) for (const key of values(node)) keys.add(key);
    ts.forEachChild(node, visit);
  }
  for (const name of own) visit(program.getSourceFile(name)!);
  return keys;
}
