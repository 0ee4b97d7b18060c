import type { Node, RangeVar, SelectStmt } from 'libpg-query';
import { AGGREGATE, type Scope, valueOf, wordsOf } from './expressions.ts';
import { ANYTHING, notNull, objectOf, oneOf, orNull, type Value } from './value.ts';

export type Columns = [name: string, value: Value][];
/** The columns of a table, a view or a `with` query, by its name. */
export type Tables = (name: string) => Columns;

interface Source {
  alias: string;
  columns: Columns;
  /** It is on the side of an outer join that may be missing. */
  isOptional?: boolean;
}

/** The columns that a statement gives. `outer` holds what a subquery can see around it. */
export function columnsOf(node: Node | undefined, tables: Tables, outer: Source[] = []): Columns {
  if (!node) return [];
  if ('SelectStmt' in node) return selected(node.SelectStmt, tables, outer);
  const write =
    ('InsertStmt' in node && node.InsertStmt) ||
    ('UpdateStmt' in node && node.UpdateStmt) ||
    ('DeleteStmt' in node && node.DeleteStmt);
  if (!write) return [];
  const others =
    ('fromClause' in write && write.fromClause) ||
    ('usingClause' in write && write.usingClause) ||
    [];
  const fromClause = [{ RangeVar: write.relation as RangeVar }, ...others];
  // What an update sets may no longer pass its `where`, so the condition says nothing of the result.
  const whereClause = 'DeleteStmt' in node ? node.DeleteStmt.whereClause : undefined;
  return selected(
    {
      withClause: write.withClause,
      fromClause,
      whereClause,
      targetList: write.returningClause?.exprs,
    },
    tables,
    outer,
  );
}

function selected(select: SelectStmt, known: Tables, outer: Source[]): Columns {
  let tables = known;
  for (const each of select.withClause?.ctes ?? []) {
    if (!('CommonTableExpr' in each)) continue;
    const { ctename, ctequery, aliascolnames } = each.CommonTableExpr;
    const [before, own] = [tables, renamed(columnsOf(ctequery, tables, outer), aliascolnames)];
    tables = (name) => (name === ctename ? own : before(name));
  }
  if (select.larg && select.rarg) {
    const right = selected(select.rarg, tables, outer);
    return selected(select.larg, tables, outer).map(([name, left], i) => [
      name,
      oneOf([left, right[i]?.[1] ?? ANYTHING]),
    ]);
  }

  let sources: Source[] = [];
  for (const item of select.fromClause ?? [])
    sources.push(...sourcesOf(item, tables, [...sources, ...outer]));
  sources = narrowed(sources, select.whereClause);
  const scope = scopeOf([...sources, ...outer], tables, Boolean(select.groupClause));
  return (select.targetList ?? []).flatMap((target): Columns => {
    const { name, val } = 'ResTarget' in target ? target.ResTarget : {};
    const [first, second] = val && 'ColumnRef' in val ? wordsOf(val.ColumnRef.fields) : [];
    if ((second ?? first) !== '*') return [[name ?? nameOf(val), valueOf(val, scope)]];
    return sources.filter(({ alias }) => !second || alias === first).flatMap(visible);
  });
}

function sourcesOf(node: Node | undefined, tables: Tables, outer: Source[]): Source[] {
  if (node && 'JoinExpr' in node) {
    const { jointype, larg, rarg, quals } = node.JoinExpr;
    const optional = (sources: Source[]): Source[] =>
      sources.map((source) => ({ ...source, isOptional: true }));
    const left = sourcesOf(larg, tables, outer);
    const right = sourcesOf(rarg, tables, [...left, ...outer]);
    if (jointype === 'JOIN_INNER') return narrowed([...left, ...right], quals);
    return [...(jointype === 'JOIN_LEFT' ? left : optional(left)), ...optional(right)];
  }
  if (node && 'RangeVar' in node) {
    const { relname = '', alias } = node.RangeVar;
    return [
      { alias: alias?.aliasname ?? relname, columns: renamed(tables(relname), alias?.colnames) },
    ];
  }
  if (node && 'RangeSubselect' in node) {
    const { subquery, alias } = node.RangeSubselect;
    return [
      {
        alias: alias?.aliasname ?? '',
        columns: renamed(columnsOf(subquery, tables, outer), alias?.colnames),
      },
    ];
  }
  if (!node || !('RangeFunction' in node)) return [];
  const { functions: [item] = [], alias, coldeflist, ordinality } = node.RangeFunction;
  const [call] = item && 'List' in item ? (item.List.items ?? []) : [];
  const { funcname, args = [] } = call && 'FuncCall' in call ? call.FuncCall : {};
  const name = alias?.aliasname ?? '';
  // `unnest(a, b)` gives a column for each list.
  const calls =
    wordsOf(funcname)[0] === 'unnest'
      ? args.map((arg) => ({ FuncCall: { funcname, args: [arg] } }))
      : [call];
  const columns: Columns = coldeflist
    ? coldeflist.map((each) => [
        'ColumnDef' in each ? (each.ColumnDef.colname ?? '') : '',
        ANYTHING,
      ])
    : calls.map((each) => [name, valueOf(each, scopeOf(outer, tables, false))]);
  if (ordinality) columns.push(['ordinality', { pg: 'int8', nullIf: [] }]);
  return [{ alias: name, columns: renamed(columns, alias?.colnames) }];
}

/** In the rows that pass a condition, a column that it compares is not null, and is among the words it lists. */
function narrowed(sources: Source[], condition: Node | undefined): Source[] {
  const known = (within: Source[], node: Node | undefined, ts?: string): Source[] => {
    const path = node && 'ColumnRef' in node ? wordsOf(node.ColumnRef.fields) : [];
    const found = sourceOf(within, path);
    return within.map((source) =>
      source !== found
        ? source
        : {
            alias: source.alias,
            columns: source.columns.map(([name, value]) => [
              name,
              name === path.at(-1) ? { ...notNull(value), ts: ts ?? value.ts } : value,
            ]),
          },
    );
  };
  if (!condition) return sources;
  if ('BoolExpr' in condition && condition.BoolExpr.boolop === 'AND_EXPR')
    return (condition.BoolExpr.args ?? []).reduce(narrowed, sources);
  if ('NullTest' in condition && condition.NullTest.nulltesttype === 'IS_NOT_NULL')
    return known(sources, condition.NullTest.arg);
  if (!('A_Expr' in condition)) return sources;
  const { kind = '', name, lexpr, rexpr } = condition.A_Expr;
  const operator = wordsOf(name).join();
  if (kind === 'AEXPR_IN' && operator === '=' && rexpr && 'List' in rexpr) {
    const scope = scopeOf(sources, () => [], false);
    return known(
      sources,
      lexpr,
      oneOf((rexpr.List.items ?? []).map((item) => valueOf(item, scope))).ts,
    );
  }
  return /^AEXPR_(OP|OP_ANY)$/.test(kind) && /^[<=>~]+$/.test(operator)
    ? known(known(sources, lexpr), rexpr)
    : sources;
}

function scopeOf(sources: Source[], tables: Tables, isGrouped: boolean): Scope {
  return {
    isGrouped,
    column(path) {
      const source = sourceOf(sources, path);
      if (source) return visible(source).find(([name]) => name === path.at(-1))?.[1] ?? ANYTHING;
      const row = sources.find(({ alias }) => alias === path.join('.'));
      return row
        ? { ts: objectOf(row.columns, 'json'), nullIf: row.isOptional ? ['data'] : [] }
        : ANYTHING;
    },
    subquery: (query) => ({
      first: columnsOf(query, tables, sources)[0]?.[1] ?? ANYTHING,
      hasOneRow: Boolean(query && 'SelectStmt' in query && isOneAggregate(query.SelectStmt)),
    }),
  };
}

function isOneAggregate({
  targetList,
  groupClause,
  havingClause,
  limitCount,
  limitOffset,
}: SelectStmt): boolean {
  const hasAggregate = (node: unknown): boolean =>
    typeof node === 'object' &&
    node !== null &&
    !('SubLink' in node) &&
    (('funcname' in node &&
      !('over' in node) &&
      AGGREGATE.test(wordsOf(node.funcname as Node[]).join())) ||
      Object.values(node).some(hasAggregate));
  return !(groupClause ?? havingClause ?? limitCount ?? limitOffset) && hasAggregate(targetList);
}

function sourceOf(sources: Source[], [first, second]: string[]): Source | undefined {
  return sources.find(({ alias, columns }) =>
    second ? alias === first : columns.some(([name]) => name === first),
  );
}

function visible({ columns, isOptional }: Source): Columns {
  return isOptional ? columns.map(([name, value]) => [name, orNull(value)]) : columns;
}

function renamed(columns: Columns, names?: Node[]): Columns {
  return columns.map(([name, value], i) => [wordsOf(names)[i] ?? name, value]);
}

function nameOf(node: Node | undefined): string {
  if (node && 'TypeCast' in node) return nameOf(node.TypeCast.arg);
  if (node && 'ColumnRef' in node) return wordsOf(node.ColumnRef.fields).at(-1) ?? '';
  return node && 'FuncCall' in node ? (wordsOf(node.FuncCall.funcname).at(-1) ?? '') : '';
}
