import { basename } from 'node:path';
import ts from 'typescript';
import { checker, nodes, pathOf } from './program.ts';

export interface Entity {
  name: string;
  /** Its file in `libs/platform/entities/`, without the extension. */
  file: string;
  table: string;
  properties: string[];
  /** The properties to which it gives a type of our own, such as a union or a JSON shape. */
  typed: string[];
}

export const snakeCase = (name: string): string =>
  name.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase();

export const ENTITIES = nodes(ts.isCallExpression).flatMap((call): Entity[] => {
  const [definition] = call.arguments;
  if (call.expression.getText() !== 'defineEntity' || !definition) return [];
  const option = (key: string): string | undefined =>
    new RegExp(`\\b${key}: '(\\w+)'`).exec(definition.getText())?.[1];
  const name = option('name') ?? '';
  const field = checker.getTypeAtLocation(definition).getProperty('properties');
  const properties = field ? checker.getTypeOfSymbol(field).getProperties() : [];
  const typed = properties.filter(({ declarations = [] }) =>
    declarations.some((each) => /\.(\$type|json|array)</.test(each.getText())),
  );
  return [
    {
      name,
      file: basename(pathOf(call), '.ts'),
      table: option('tableName') ?? snakeCase(name),
      properties: properties.map((each) => each.name),
      typed: typed.map((each) => each.name),
    },
  ];
});
