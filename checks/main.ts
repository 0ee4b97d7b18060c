// Checks the server's SQL against the migrations, and that only its owner writes each table.
import { globSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Migration } from '@mikro-orm/migrations';
import { loadModule } from 'libpg-query';
import postgres from 'postgres';
import { checkOwners } from './owners/check-owners.ts';
import { writeTypes } from './queries/write-types.ts';
import { findStatements } from './statements.ts';

const { values: options } = parseArgs({ options: { check: { type: 'boolean', default: false } } });
const sql = postgres(process.env.EMPTY_DATABASE_URL ?? '', { max: 1, onnotice: () => undefined });

// From the source, since the server may not compile until the types have been written again.
await sql`create table mikro_orm_migrations (id serial, name varchar not null, executed_at timestamptz)`;
for (const file of globSync('libs/platform/migrations/*.ts').sort()) {
  const exported = (await import(`${process.cwd()}/${file}`)) as Record<
    string,
    new () => Migration
  >;
  for (const migration of Object.values(exported).map((Each) => new Each())) {
    await migration.up();
    for (const query of migration.getQueries()) await sql.unsafe(query as string);
  }
}

await loadModule();
const statements = findStatements();
const faults = [
  ...(await writeTypes(sql, statements, options.check)),
  ...(await checkOwners(sql, statements)),
];
await sql.end();
console.log([...faults, `${statements.length} statements, ${faults.length} faults`].join('\n'));
process.exitCode = faults.length > 0 ? 1 : 0;
