/** What is known of an expression. */
export interface Value {
  /** PostgreSQL's name for its type, with `_` before it for an array. */
  pg?: string;
  /** A TypeScript type, where more is known than `pg` says: an entity's union, or a JSON shape. */
  ts?: string;
  /** What could make it null: a parameter, by its number, or the data. */
  nullIf: (number | 'data')[];
}

export const ANYTHING: Value = { nullIf: ['data'] };
export const mayBeNull = ({ nullIf }: Value): boolean => nullIf.includes('data');
export const orNull = (value: Value): Value => ({ ...value, nullIf: ['data'] });
export const notNull = (value: Value): Value => ({ ...value, nullIf: [] });

/** As the `pg` driver gives each type, as it reads inside JSON, and as a parameter takes it. */
const FORMS: [RegExp, { row: string; json: string; parameter: string }][] = [
  [/^(text|uuid|date|time|name|varchar)$/, { row: 'string', json: 'string', parameter: 'string' }],
  [/^(int[24]|float[48])$/, { row: 'number', json: 'number', parameter: 'number' }],
  [/^(int8|numeric)$/, { row: 'string', json: 'number', parameter: 'number | string' }],
  [/^bool$/, { row: 'boolean', json: 'boolean', parameter: 'boolean' }],
  [/^timestamptz$/, { row: 'Date', json: 'string', parameter: 'Date | string' }],
  [/^bytea$/, { row: 'Buffer', json: 'string', parameter: 'Buffer' }],
];

export function typeOf(
  { pg = '', ts }: Pick<Value, 'pg' | 'ts'>,
  form: 'row' | 'json' | 'parameter',
): string {
  if (ts) return ts;
  if (pg.startsWith('_')) return `(${typeOf({ pg: pg.slice(1) }, form)})[]`;
  return FORMS.find(([name]) => name.test(pg))?.[1][form] ?? 'unknown';
}

export function fullTypeOf(value: Value, form: 'row' | 'json'): string {
  return typeOf(value, form) + (mayBeNull(value) ? ' | null' : '');
}

/** One of these, as in a `case` or a `union`. */
export function oneOf(values: Value[]): Value {
  // An empty list or object fits the other branches' type, and a bare null has no type.
  const typed = values.filter(({ ts }) => !['null', '"[]"', '"{}"'].includes(ts ?? ''));
  const types = new Set(typed.map(({ ts }) => ts));
  return {
    pg: typed.find(({ pg }) => pg)?.pg,
    ts: types.has(undefined) ? undefined : [...types].join(' | '),
    nullIf: values.flatMap(({ nullIf }) => nullIf),
  };
}

export function listOf(item: Value, form: 'row' | 'json'): Value {
  const isPlain = form === 'row' && !item.ts && !mayBeNull(item);
  return isPlain
    ? { pg: `_${item.pg ?? ''}`, nullIf: [] }
    : { ts: `(${fullTypeOf(item, form)})[]`, nullIf: [] };
}

export function objectOf(fields: [string, Value][], form: 'row' | 'json'): string {
  return `{ ${fields.map(([key, value]) => `${JSON.stringify(key)}: ${fullTypeOf(value, form)}`).join('; ')} }`;
}

export function recordOf(key: Value, value: Value): string {
  return `Partial<Record<${key.ts ?? 'string'}, ${fullTypeOf(value, 'json')}>>`;
}
