import ts from 'typescript';
import { checker, nodes } from './program.ts';

export interface Statement {
  at: ts.Node;
  /** Missing if the compiler cannot tell. */
  text?: string;
}

/** Every argument that is passed for a parameter of type `Text extends SqlText`. */
export function findStatements(): Statement[] {
  const takers = nodes(ts.isParameter).flatMap((parameter) => {
    const { name, parameters, typeParameters } = parameter.parent;
    const text = typeParameters?.find(({ constraint }) => constraint?.getText() === 'SqlText');
    return text && parameter.type?.getText() === text.name.text
      ? {
          declaration: parameter.parent,
          name: name?.getText(),
          index: parameters.indexOf(parameter),
        }
      : [];
  });
  return nodes(ts.isCallExpression).flatMap((call) => {
    const { expression } = call;
    const called = (
      ts.isPropertyAccessExpression(expression) ? expression.name : expression
    ).getText();
    if (!takers.some(({ name }) => name === called)) return [];
    const resolved = checker.getResolvedSignature(call)?.declaration;
    const taker = takers.find(({ declaration }) => declaration === resolved);
    const at = taker && call.arguments[taker.index];
    if (!at) return [];
    const type = checker.getTypeAtLocation(at);
    // A function that hands on its own `Text` is checked where it is called.
    if (type.flags & ts.TypeFlags.TypeParameter) return [];
    return (type.isUnion() ? type.types : [type]).map((each) => ({
      at,
      text: each.isStringLiteral() ? each.value : undefined,
    }));
  });
}
