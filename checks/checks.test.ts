import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createDatabase } from '#testing/database';

const RENAME = `import { Migration } from '@mikro-orm/migrations';
export class Rename extends Migration {
  override up(): void { this.addSql('alter table issue rename call_listed_at to called_at'); }
}`;

const STRAYS = `import { Mark } from '#platform/entities/attendance';
import type { Tx } from '#platform/sql';
export async function stray(tx: Tx, table: string): Promise<void> {
  await tx.query('with gone as (delete from mark returning 1) select from gone', []);
  await tx.em.nativeUpdate(Mark, {}, { locked: false });
  const mark = await tx.em.findOneOrFail(Mark, {});
  mark.locked = false;
  Object.assign(mark, { locked: true });
  tx.em.remove(mark);
  await tx.query(\`select from \${table}\`, []);
  await tx.query('select locked from mark for update', []);
}`;

let faults: string[];
let status: number | null;

// One run over a copy of the server, with a column renamed and a file that breaks the rules.
beforeAll(async () => {
  const copy = mkdtempSync(join(tmpdir(), 'haazir-checks-'));
  const database = await createDatabase({ migrated: false });
  try {
    for (const path of ['api', 'worker', 'libs', 'cli', 'package.json', 'tsconfig.json'])
      cpSync(path, join(copy, path), { recursive: true });
    symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
    writeFileSync(join(copy, 'libs/platform/migrations/9999-rename.ts'), RENAME);
    writeFileSync(join(copy, 'api/src/results/stray.ts'), STRAYS);
    const env = { EMPTY_DATABASE_URL: database.url };
    const run = spawnSync(process.execPath, [resolve('checks/main.ts'), '--check'], {
      cwd: copy,
      env,
    });
    [faults, status] = [String(run.stdout).trim().split('\n'), run.status];
  } finally {
    rmSync(copy, { recursive: true });
    await database.drop();
  }
});

test('renaming a column fails at every statement that uses it', () => {
  const uses = readFileSync('libs/platform/queries.generated.ts', 'utf8')
    .split('\n')
    .filter((line) => line.includes('call_listed_at'));
  const reported = faults.filter((fault) => /^\S+\.ts:\d+: column .*call_listed_at/.test(fault));
  expect(uses.length).toBeGreaterThan(2);
  expect(reported).toHaveLength(uses.length);
  expect(faults).toContainEqual(expect.stringContaining('is out of date'));
  expect(status).toBe(1);
});

test('a write outside the owner is a fault, by SQL or by the ORM, and a read is not', () => {
  expect(faults.filter((fault) => fault.includes(': writes ')).sort()).toEqual(
    [4, 5, 7, 8, 9].map(
      (line) =>
        `api/src/results/stray.ts:${line}: writes mark, which only libs/core/attendance/marks may write`,
    ),
  );
});

test('a statement that is put together at run time is a fault', () => {
  expect(faults.filter((fault) => fault.includes('not a constant'))).toEqual([
    expect.stringMatching(/^api\/src\/results\/stray.ts:10: /),
  ]);
});
