// Checks the server's SQL. `npm run queries` runs this with a PostgreSQL that has nothing in it.
import { loadModule } from 'libpg-query';
import postgres from 'postgres';
import { checkOwners } from './owners/check-owners.ts';
import { writeTypes } from './queries/write-types.ts';
import { findStatements } from './statements.ts';

await loadModule();
const sql = postgres(process.env.DATABASE_URL ?? '', { max: 1, onnotice: () => undefined });
const statements = findStatements();
const faults = [
  ...(await writeTypes(sql, statements, process.argv.includes('--check'))),
  ...(await checkOwners(sql, statements)),
];
await sql.end();
console.log([...faults, `${statements.length} statements, ${faults.length} faults`].join('\n'));
process.exitCode = faults.length > 0 ? 1 : 0;
