// The features that scripts use. TypeScript says what each name refers to, so methods count too.

import { SyntaxKind as Kind } from "typescript/ast";
import { API } from "typescript/sync";
import { usedByElement } from "./markup.mjs";
import { selectorsIn } from "./styles.mjs";
import { feature } from "./support.mjs";

const OPTIONS = { allowJs: true, checkJs: true, strict: true, noEmit: true, types: [] };
const SYNTAX = {
  [Kind.PropertyDeclaration]: "javascript.classes.public_class_fields",
  [Kind.ClassStaticBlockDeclaration]: "javascript.classes.static.initialization_blocks",
  [Kind.ImportAttributes]: "javascript.statements.import.import_attributes",
};
const IN_PATTERNS = [
  [/\(\?<[=!]/, "javascript.regular_expressions.lookbehind_assertion"],
  [/\(\?[ims-]+:/, "javascript.regular_expressions.modifier"],
  [/\/\w*v\w*$/, "javascript.builtins.RegExp.unicodeSets"],
];
const FUNCTIONS = [
  ...[Kind.FunctionDeclaration, Kind.FunctionExpression],
  ...[Kind.ArrowFunction, Kind.MethodDeclaration],
];
const SELECTING = ["querySelector", "querySelectorAll", "closest", "matches"];
const BUILDING = ["createElement", "h"];

/** @returns {{ file: string, line: number, path: string }[]} */
export function usedByScripts(files) {
  const api = new API({ cwd: process.cwd() });
  try {
    const program = api.createProgram(files, OPTIONS);
    const reader = new Reader(program);
    return files.flatMap((file) => {
      const source = program.getSourceFile(file);
      return nodesOf(source).flatMap((node) => {
        const line = () => source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
        return reader.usedBy(node).map((path) => ({ file, line: line(), path }));
      });
    });
  } finally {
    api.close();
  }
}

function nodesOf(node, all = []) {
  all.push(node);
  node.forEachChild((child) => void nodesOf(child, all));
  return all;
}

const isInFunction = ({ parent }) =>
  Boolean(parent) && (FUNCTIONS.includes(parent.kind) || isInFunction(parent));

const keysOf = (node) =>
  node?.kind === Kind.ObjectLiteralExpression
    ? node.properties.flatMap((one) => one.name?.text ?? [])
    : [];

/** Where MDN files a class or a namespace, by TypeScript's name for it. */
function homesOf(typeName) {
  const name = typeName
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^(Big)?(Int|Uint|Float)\d+\w*Array$/, "TypedArray");
  return ["api", "javascript.builtins", "javascript.builtins.Intl"].map((at) => `${at}.${name}`);
}

class Reader {
  constructor(program) {
    this.program = program;
    this.checker = program.getProject().checker;
  }

  usedBy(node) {
    switch (node.kind) {
      case Kind.Identifier:
        return this.named(node);
      case Kind.CallExpression:
      case Kind.NewExpression:
        return this.called(node);
      case Kind.AwaitExpression:
        return isInFunction(node) ? [] : ["javascript.operators.await.top_level"];
      case Kind.RegularExpressionLiteral:
        return IN_PATTERNS.filter(([sign]) => sign.test(node.text)).map(([, path]) => path);
      default:
        return node.kind in SYNTAX ? [SYNTAX[node.kind]] : [];
    }
  }

  /** A member, whether read with a dot or by destructuring, or else a global. */
  named(node) {
    const { parent, text } = node;
    if (parent.kind === Kind.PropertyAccessExpression && parent.name === node)
      return this.member(parent.expression, text);
    const taken = parent.kind === Kind.BindingElement && (parent.propertyName ?? parent.name);
    if (taken === node && parent.parent.kind === Kind.ObjectBindingPattern)
      return this.member(parent.parent, text);
    const paths = [...homesOf(text), `api.Window.${text}`].filter(feature);
    const isGlobal = paths.length && parent.name !== node;
    return isGlobal && this.isBuiltIn(this.checker.getSymbolAtLocation(node)) ? paths : [];
  }

  member(owner, name) {
    const type = this.checker.getTypeAtLocation(owner).getNonNullableType();
    const parts = type.isUnionType() || type.isIntersectionType() ? type.getTypes() : [type];
    const owners = parts.flatMap((part) => {
      const apparent = part.getApparentType();
      const declared = apparent.getProperty(name);
      if (declared && !this.isBuiltIn(declared)) return [];
      const symbol = apparent.getSymbol();
      // A value of no known type, as JSON gives, is likeliest to be one of these.
      return symbol ? this.ancestry(symbol) : ["Array", "String"];
    });
    // A class used as a value, as in AbortSignal.timeout, has a type with no name.
    const isClass = owner.kind === Kind.Identifier && this.named(owner).length > 0;
    if (isClass) owners.push(owner.text);
    const names = [name, isClass ? `${name}_static` : name.replace(/^on(\w+)/, "$1_event")];
    const globals = owners.includes("Window") ? homesOf(name) : [];
    const members = owners.flatMap(homesOf).flatMap((home) => names.map((one) => `${home}.${one}`));
    return [...new Set([...globals, ...members])].filter(feature);
  }

  /** What a call's arguments ask for: an option, an event, a selector or an element. */
  called({ kind, expression, arguments: given = [] }) {
    const callee = expression.name ?? expression;
    if (callee.kind !== Kind.Identifier) return [];
    const first = given[0]?.text ?? "";
    if (SELECTING.includes(callee.text)) return selectorsIn(given[0].getText());
    if (BUILDING.includes(callee.text)) return usedByElement(first.split(".")[0], keysOf(given[1]));
    const made = (path) => (kind === Kind.NewExpression ? `${path}.${callee.text}` : path);
    const paths = this.named(callee).map(made);
    const options = given.flatMap(keysOf).map((key) => `options_${key}_parameter`);
    const withOptions = paths.flatMap((path) => options.map((option) => `${path}.${option}`));
    const events = callee.text === "addEventListener" ? this.event(expression, first) : [];
    return [...(kind === Kind.NewExpression ? paths : []), ...withOptions, ...events];
  }

  event({ expression: target }, name) {
    if (target) return this.member(target, `on${name}`);
    return [`api.Window.${name}_event`, `api.Element.${name}_event`];
  }

  /** The names of a class and of all that it extends. */
  ancestry(symbol) {
    const type = this.checker.getDeclaredTypeOfSymbol(symbol);
    const bases = type.isClassOrInterface() ? this.checker.getBaseTypes(type) : [];
    const above = bases.flatMap((base) => base.getSymbol() ?? []);
    return [symbol.name, ...above.flatMap((base) => this.ancestry(base))];
  }

  isBuiltIn(symbol) {
    return Boolean(symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path)));
  }
}
