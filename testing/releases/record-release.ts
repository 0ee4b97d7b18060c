// Not a test, though Jest runs it, for the sake of its servers. See docs/contributing.md.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { POSTGRES_BIN } from '../backups/programs.js';
import { fillTables } from '../backups/scene.js';
import { connected, readTables } from '../backups/tables.js';
import { useApp } from '../use-app.js';

/** Lines of a newer pg_dump that only psql, or only PostgreSQL 17, understands. */
const UNPORTABLE = /^(\\(un)?restrict \w+|SET transaction_timeout = 0;)\n/gm;

const app = useApp();

test("record this release's database and OpenAPI document", async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const folder = join('testing/fixtures/releases', version);
  const { school, classmate } = await fillTables(app);
  // An upgrade also finds work under way.
  await app.worker.stop();
  await classmate.parent.mark(classmate.pupil, 'present');
  await school.head.mark(classmate.pupil, 'absent');
  await app.db.query(
    `insert into backup values (gen_random_uuid(), 'nightly', 'done', $1, '/backups/invented.dump', 123456)`,
    [app.db.now],
  );

  const url = app.variables.DATABASE_URL;
  const tables = await connected(url, readTables);
  // Give a new table some rows in `fillTables`.
  expect(Object.keys(tables).filter((name) => tables[name].length === 0)).toEqual([]);

  const flags = ['--rows-per-insert=100', '--no-owner', '--no-privileges', '--no-comments', url];
  const dump = execFileSync(join(POSTGRES_BIN, 'pg_dump'), flags, { encoding: 'utf8' });
  const openApi = await (await fetch(`${app.url}/api/openapi.json`)).text();
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'database.sql'), dump.replace(UNPORTABLE, ''));
  writeFileSync(join(folder, 'openapi.json'), `${openApi}\n`);
});
