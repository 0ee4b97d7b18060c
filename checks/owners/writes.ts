import { parseSync } from 'libpg-query';
import ts from 'typescript';
import { ENTITIES } from '../entities.ts';
import { checker, nodes } from '../program.ts';
import type { Statement } from '../statements.ts';

export interface Write {
  at: ts.Node;
  table: string;
}

const WRITING_CALL =
  /(\bem\s*\.(create|insert|upsert|native|assign|remove|persist)\w*|^Object\.assign)$/;

/** Every place that changes a table: by SQL, by a call of the ORM, or by setting an entity's property. */
export function findWrites(statements: Statement[]): Write[] {
  const bySql = statements.flatMap(({ at, text }) =>
    tablesWritten(text && parseSync(text)).map((table) => ({ at, table })),
  );
  const changed = [
    ...nodes(ts.isCallExpression).map(
      ({ expression, arguments: [first] }) => WRITING_CALL.test(expression.getText()) && first,
    ),
    ...nodes(ts.isPropertyAccessExpression).map((node) => isAssigned(node) && node.expression),
    ...nodes(ts.isElementAccessExpression).map((node) => isAssigned(node) && node.expression),
  ];
  return [
    ...bySql,
    ...changed.flatMap((at) => (at ? tablesOf(at).map((table) => ({ at, table })) : [])),
  ];
}

function tablesWritten(tree: unknown): string[] {
  if (typeof tree !== 'object' || tree === null) return [];
  return Object.entries(tree).flatMap(([kind, node]) => [
    ...(/^(Insert|Update|Delete|Merge)Stmt$/.test(kind)
      ? [(node as { relation: { relname: string } }).relation.relname]
      : []),
    ...tablesWritten(node),
  ]);
}

function isAssigned(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isArrayLiteralExpression(parent)) return isAssigned(parent);
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(parent.operator);
  if (!ts.isBinaryExpression(parent) || parent.left !== node) return false;
  const { kind } = parent.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

/** The table of an entity's definition, of one of its records, or of a list of them. */
function tablesOf(node: ts.Node): string[] {
  const type = checker.getNonNullableType(checker.getTypeAtLocation(node));
  const record = type.getNumberIndexType() ?? type;
  const has = (property: string): boolean =>
    record
      .getProperty(property)
      ?.declarations?.[0]?.getSourceFile()
      .fileName.includes('/entities/') ?? false;
  return ENTITIES.filter(
    ({ name, properties }) => name === node.getText() || properties.every(has),
  ).map(({ table }) => table);
}
