import ts from 'typescript';
import { moduleAt, resolve } from './modules.js';
import { textsOfCall } from './texts.js';

export interface Rules {
  /** Whether to leave out a piece of code, with all that only it uses. */
  skips: (node: ts.Node) => boolean;
  /** A condition's value, where it is known without running it. */
  knows: (condition: ts.Expression) => boolean | undefined;
}

export interface Reached {
  key: string;
  english: string;
  file: string;
}

function valueOf(node: ts.Expression, rules: Rules): boolean | undefined {
  if (ts.isParenthesizedExpression(node)) return valueOf(node.expression, rules);
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken) {
    const value = valueOf(node.operand, rules);
    return value === undefined ? undefined : !value;
  }
  const settling = settlingValue(node);
  if (settling === undefined) return rules.knows(node);
  const { left, right } = node as ts.BinaryExpression;
  const sides = [valueOf(left, rules), valueOf(right, rules)];
  if (sides.includes(settling)) return settling;
  return sides.includes(undefined) ? undefined : !settling;
}

/** What one side must be to settle an `&&` or an `||`. */
function settlingValue(node: ts.Node): boolean | undefined {
  if (!ts.isBinaryExpression(node)) return undefined;
  return { '&&': false, '||': true }[node.operatorToken.getText()];
}

/** A node's children, without the branches that cannot be taken. */
function liveChildren(node: ts.Node, rules: Rules): ts.Node[] {
  const children: ts.Node[] = [];
  node.forEachChild((child) => void children.push(child));
  if (ts.isIfStatement(node) || ts.isConditionalExpression(node)) {
    const [condition, then, otherwise] = ts.isIfStatement(node)
      ? [node.expression, node.thenStatement, node.elseStatement]
      : [node.condition, node.whenTrue, node.whenFalse];
    const value = valueOf(condition, rules);
    return children.filter((each) => value === undefined || each !== (value ? otherwise : then));
  }
  if (ts.isBlock(node)) {
    const last = children.findIndex(
      (each) =>
        ts.isIfStatement(each) &&
        ts.isReturnStatement(each.thenStatement) &&
        valueOf(each.expression, rules),
    );
    return last < 0 ? children : children.slice(0, last + 1);
  }
  const settling = settlingValue(node);
  const isSettled =
    settling !== undefined && valueOf(children[0] as ts.Expression, rules) === settling;
  return isSettled ? children.slice(0, 1) : children;
}

/** Of a constant table such as `MESSAGES`, the one entry that is asked for. */
function entryOf(declaration: ts.Node, name?: string): ts.Node | undefined {
  let value = ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  while (value && (ts.isAsExpression(value) || ts.isSatisfiesExpression(value)))
    value = value.expression;
  if (!name || !value || !ts.isObjectLiteralExpression(value)) return undefined;
  return value.properties.find((each) => each.name?.getText() === name);
}

/** Whether an identifier refers to something, and is not itself being given as a name. */
function isReference(node: ts.Identifier): boolean {
  const { parent } = node;
  return ts.isShorthandPropertyAssignment(parent) || (parent as ts.NamedDeclaration).name !== node;
}

/**
 * Every text that those files can come to, following each name to its declaration as a bundler
 * does. So a file's other functions, which nothing here calls, do not count.
 */
export function reachFrom(roots: string[], rules: Rules): Reached[] {
  const reached: Reached[] = [];
  const waiting = new Set<ts.Node>();

  function follow(file: string, name: string, entry?: string): void {
    const { declared, imported, effects } = moduleAt(file);
    if (name === '*') for (const each of [...declared.values(), ...effects]) waiting.add(each);
    const declaration = declared.get(name);
    const source = imported.get(name);
    if (declaration) waiting.add(entryOf(declaration, entry) ?? declaration);
    else if (source) follow(source.file, source.name, entry);
  }

  function walk(node: ts.Node, file: string): void {
    // Nest gives a constructor whatever its parameters' types name.
    const isInjected = ts.isConstructorDeclaration(node.parent.parent ?? node);
    if ((ts.isTypeNode(node) && !isInjected) || rules.skips(node)) return;
    if (ts.isIdentifier(node) && isReference(node)) {
      const { parent } = node;
      follow(file, node.text, ts.isPropertyAccessExpression(parent) ? parent.name.text : undefined);
    }
    if (ts.isCallExpression(node)) {
      const literals = node.arguments.filter(ts.isStringLiteral).map(({ text }) => text);
      const callee = node.expression.getText();
      const lazy = callee === 'import' && literals[0] && resolve(file, literals[0]);
      if (lazy) follow(lazy, '*');
      for (const [key, english] of textsOfCall(callee, literals))
        reached.push({ key, english, file });
    }
    for (const child of liveChildren(node, rules)) walk(child, file);
  }

  for (const root of roots) follow(root, '*');
  for (const node of waiting) walk(node, node.getSourceFile().fileName);
  return reached;
}
