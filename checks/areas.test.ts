import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';

const IMPORTS = [
  ['api/src/safety/a', 'libs/core/attendance/b', null],
  ['api/src/app/a', 'api/src/operations/b', null],
  ['web/src/app/a', 'web/src/areas/results/b', null],
  ['api/src/attendance/a', 'libs/core/safety/b', 'area-attendance'],
  ['worker/src/messages/a', 'libs/domain/accounts/b', 'area-messages'],
  ['web/src/areas/school/a', 'web/src/areas/safety/b', 'area-school'],
  ['libs/core/operations/a', 'libs/core/app/b', 'area-operations'],
  ['api/src/http/a', 'api/src/school/b', 'shared-code-knows-no-area'],
  ['web/src/lib/a', 'libs/contracts/school/b', 'shared-code-knows-no-area'],
] as const;

test("the import rules refuse an import against the areas' order, and no other", () => {
  const root = mkdtempSync(join(tmpdir(), 'haazir-areas-'));
  const write = (path, text) => {
    mkdirSync(join(root, dirname(path)), { recursive: true });
    writeFileSync(join(root, `${path}.ts`), text);
  };
  for (const [from, to] of IMPORTS) {
    write(to, 'export type B = 1;');
    write(from, `import type { B } from './${relative(dirname(from), to)}';`);
  }
  const options = ['--config', resolve('.dependency-cruiser.js'), '--output-type', 'json'];
  const { stdout } = spawnSync(
    process.execPath,
    [resolve('node_modules/.bin/depcruise'), ...options, '.'],
    { cwd: root },
  );
  rmSync(root, { recursive: true });

  const found = JSON.parse(String(stdout)).summary.violations.map(
    ({ from, rule }) => `${from} ${rule.name}`,
  );
  expect(found.sort()).toEqual(
    IMPORTS.flatMap(([from, , rule]) => (rule ? `${from}.ts ${rule}` : [])).sort(),
  );
});
