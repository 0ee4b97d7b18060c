import type { FuncCall, Node, SubLink } from 'libpg-query';
import {
  ANYTHING,
  fullTypeOf,
  listOf,
  mayBeNull,
  objectOf,
  oneOf,
  orNull,
  recordOf,
  typeOf,
  type Value,
} from './value.ts';

/** What an expression can refer to. */
export interface Scope {
  column(path: string[]): Value;
  subquery(query: Node | undefined): { first: Value; hasOneRow: boolean };
  /** Under `group by`, an aggregate always has a row to work on. */
  isGrouped: boolean;
}

export const AGGREGATE = /^(count|sum|min|max|avg|bool_and|bool_or|\w+_agg|percentile_cont)$/;
/** These give null only for a null argument. Any function that is not named here may give null. */
const NEVER_ADDS_NULL =
  /^(lower|upper|length|abs|round|floor|ceil|encode|cardinality|extract|timezone|date_trunc|make_date|make_interval|to_char|generate_series|unnest|split_part|replace|pg_database_size|current_database|current_setting|row_number|now|gen_random_uuid|concat_ws)$/;
const COMPARISON = /^(=|<>|<|>|<=|>=|~|~\*|~~\*?|@>|&&|BETWEEN)$/;

export const wordsOf = (nodes: Node[] = []): string[] =>
  nodes.map((node) => ('String' in node ? (node.String.sval ?? '') : '*'));

/** Errs only one way: what it cannot follow may be null, and has the type that PostgreSQL reports. */
export function valueOf(node: Node | undefined, scope: Scope): Value {
  const all = (nodes: (Node | undefined)[] = []): Value[] =>
    nodes.map((each) => valueOf(each, scope));
  const from = (nodes?: (Node | undefined)[], pg?: string): Value => ({
    pg,
    nullIf: oneOf(all(nodes)).nullIf,
  });
  if (!node) return { ts: 'null', nullIf: ['data'] };
  if ('ColumnRef' in node) return scope.column(wordsOf(node.ColumnRef.fields));
  if ('ParamRef' in node) return { nullIf: [node.ParamRef.number ?? 0] };
  if ('NamedArgExpr' in node) return valueOf(node.NamedArgExpr.arg, scope);
  if ('NullTest' in node || 'BooleanTest' in node) return { pg: 'bool', nullIf: [] };
  if ('BoolExpr' in node) return from(node.BoolExpr.args, 'bool');
  if ('List' in node) return from(node.List.items);
  if ('RowExpr' in node) return from(node.RowExpr.args);
  if ('A_ArrayExpr' in node) return listOf(oneOf(all(node.A_ArrayExpr.elements)), 'row');
  if ('FuncCall' in node) return resultOf(node.FuncCall, scope);
  if ('SubLink' in node) return subqueryValue(node.SubLink, scope);
  if ('A_Const' in node) {
    const { isnull, sval, boolval } = node.A_Const;
    if (isnull) return valueOf(undefined, scope);
    if (sval) return { ts: JSON.stringify(sval.sval ?? ''), nullIf: [] };
    return boolval
      ? { ts: String(boolval.boolval ?? false), nullIf: [] }
      : { pg: 'int4', nullIf: [] };
  }
  if ('TypeCast' in node) {
    const { arg, typeName } = node.TypeCast;
    const pg = (typeName?.arrayBounds ? '_' : '') + String(wordsOf(typeName?.names).at(-1));
    const { ts, nullIf } = valueOf(arg, scope);
    return { pg, ts: pg === 'text' && arg && 'A_Const' in arg ? ts : undefined, nullIf };
  }
  if ('CaseExpr' in node) {
    const { args = [], defresult } = node.CaseExpr;
    return oneOf(
      all([...args.map((when) => ('CaseWhen' in when ? when.CaseWhen.result : when)), defresult]),
    );
  }
  if ('CoalesceExpr' in node || 'MinMaxExpr' in node) {
    const args = all(('CoalesceExpr' in node ? node.CoalesceExpr : node.MinMaxExpr).args);
    const surest =
      args.find(({ nullIf }) => nullIf.length === 0) ?? args.findLast((arg) => !mayBeNull(arg));
    return { ...oneOf(args), nullIf: (surest ?? ANYTHING).nullIf };
  }
  if ('A_Expr' in node) {
    const { kind = '', name, lexpr, rexpr } = node.A_Expr;
    const [operator = ''] = wordsOf(name);
    const operands = [lexpr, rexpr].filter(Boolean);
    if (kind.includes('DISTINCT')) return { pg: 'bool', nullIf: [] };
    if (kind === 'AEXPR_NULLIF') return orNull(valueOf(lexpr, scope));
    if (operator === '->>') return { pg: 'text', nullIf: ['data'] };
    if (COMPARISON.test(operator)) return from(operands, 'bool');
    if (operator === '||') return from(operands, valueOf(lexpr, scope).pg);
    if (/^[-+*/%]$/.test(operator)) return from(operands);
  }
  return ANYTHING;
}

function subqueryValue({ subLinkType, subselect }: SubLink, scope: Scope): Value {
  if (subLinkType === 'EXISTS_SUBLINK') return { pg: 'bool', nullIf: [] };
  const { first, hasOneRow } = scope.subquery(subselect);
  if (subLinkType === 'ARRAY_SUBLINK') return listOf(first, 'row');
  if (subLinkType === 'EXPR_SUBLINK') return hasOneRow ? first : orNull(first);
  return { pg: 'bool', nullIf: ['data'] };
}

function resultOf({ funcname, args: nodes = [], agg_filter, over }: FuncCall, scope: Scope): Value {
  const name = wordsOf(funcname).at(-1) ?? '';
  const args = nodes.map((node) => valueOf(node, scope));
  const [first = ANYTHING, second = ANYTHING] = args;
  if (name === 'count') return { pg: 'int8', nullIf: [] };
  if (/^jsonb?_build_array$/.test(name))
    return { ts: `[${args.map((arg) => fullTypeOf(arg, 'json')).join(', ')}]`, nullIf: [] };
  if (/^jsonb?_build_object$/.test(name)) {
    // A key that comes from the data gives an object of one entry.
    if (!first.ts?.startsWith('"')) return { ts: recordOf(first, second), nullIf: [] };
    const fields = args.flatMap(({ ts = '' }, i): [string, Value][] =>
      i % 2 === 0 ? [[ts.slice(1, -1), args[i + 1] ?? ANYTHING]] : [],
    );
    return { ts: objectOf(fields, 'json'), nullIf: [] };
  }
  if (/^to_jsonb?$/.test(name)) return { ts: typeOf(first, 'json'), nullIf: first.nullIf };
  if (name === 'lag' || name === 'lead') return orNull(first);
  if (AGGREGATE.test(name)) {
    const value = aggregateOf(name, first, second);
    return (scope.isGrouped || over) && !agg_filter ? value : orNull(value);
  }
  if (!NEVER_ADDS_NULL.test(name)) return ANYTHING;
  const pg = name === 'unnest' ? first.pg?.slice(1) : undefined;
  return { pg: name === 'to_char' ? 'text' : pg, nullIf: oneOf(args).nullIf };
}

function aggregateOf(name: string, first: Value, second: Value): Value {
  if (name === 'array_agg') return listOf(first, 'row');
  if (/^jsonb?_agg$/.test(name)) return listOf(first, 'json');
  if (/^jsonb?_object_agg$/.test(name)) return { ts: recordOf(first, second), nullIf: [] };
  if (name === 'min' || name === 'max') return first;
  if (name.startsWith('bool')) return { pg: 'bool', nullIf: first.nullIf };
  return name === 'percentile_cont' ? ANYTHING : { nullIf: first.nullIf };
}
