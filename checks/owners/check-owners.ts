import type { Sql } from 'postgres';
import { pathOf, placeOf } from '../program.ts';
import type { Statement } from '../statements.ts';
import { OWNERS } from './owners.ts';
import { findWrites } from './writes.ts';

/** Gives a fault for each table without exactly one owner, and for each write outside the owner. */
export async function checkOwners(sql: Sql, statements: Statement[]): Promise<string[]> {
  const ownersOf = (table: string): string[] =>
    Object.keys(OWNERS).filter((owner) => OWNERS[owner]?.includes(table));
  const tables = await sql<
    { name: string }[]
  >`select tablename as name from pg_tables where schemaname = 'public'`;
  const unowned = tables.filter(({ name }) => ownersOf(name).length !== 1);
  const strays = findWrites(statements).filter(({ at, table }) => {
    const path = pathOf(at).replace(/^(api\/src|worker\/src|libs\/core|libs)\//, '');
    return !ownersOf(table).some((owner) =>
      [path, pathOf(at)].some((each) => each.startsWith(`${owner}/`)),
    );
  });
  return [
    ...unowned.map(({ name }) => `checks/owners/owners.ts: ${name} needs exactly one owner`),
    ...strays.map(
      ({ at, table }) =>
        `${placeOf(at)}: writes ${table}, which only ${ownersOf(table).join()} may write`,
    ),
  ];
}
