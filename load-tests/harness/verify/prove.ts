import { LaunchError } from '../../../cli/launcher/bootstrap/console.js';
import type { Rig } from '../rig/rig.js';
import { clearEarlierRun } from '../seed/clear.js';
import type { Mark } from '../traffic/calls.js';
import { reconcile, type Reconciliation } from './reconcile.js';

const one = (table: string, where: string): string =>
  `ctid = (select ctid from ${table} where ${where} limit 1)`;

const DAMAGE: Record<string, [keyof Reconciliation, string]> = {
  'a lost mark': ['marksLost', `delete from mark where ${one('mark', `side = 'parent'`)}`],
  'a changed mark': [
    'marksLost',
    `update mark set status = 'holiday' where ${one('mark', 'true')}`,
  ],
  'a lost issue': ['issuesWrong', `delete from issue where ${one('issue', `kind = 'missing'`)}`],
  'a wrong kind': [
    'issuesWrong',
    `update issue set kind = 'mismatch' where ${one('issue', `kind = 'missing'`)}`,
  ],
  'a needless issue': [
    'issuesWrong',
    `delete from mark where side = 'parent' and status = 'absent'
       and (student_id, date) in (select student_id, date from issue where kind = 'mismatch')`,
  ],
  'stale statistics': ['statsWrong', `update class_day_stat set counts = '{}'`],
};

/** Damages the data in transactions that are rolled back, to show that the reconciliation can fail. */
export async function proveReconciliation(rig: Rig, marks: Mark[], today: string): Promise<void> {
  const unnoticed = [];
  for (const [name, [figure, damage]] of Object.entries(DAMAGE)) {
    const found = await rig.db.transaction(async (sql) => {
      await sql.query(damage);
      return reconcile(sql, marks, today);
    }, 'rollback');
    if (found[figure] === 0) unnoticed.push(name);
  }
  rig.report.check(
    'The reconciliation notices damage',
    unnoticed.length === 0,
    unnoticed.length > 0 ? `not ${unnoticed.join(', ')}` : Object.keys(DAMAGE).join(', '),
  );
}

/** With a school that no load test made, in a transaction that is rolled back. */
export async function proveRefusal({ db, report }: Rig): Promise<void> {
  const refusal = await db.transaction(async (sql) => {
    await sql.query(
      `insert into school (id, name, principal_name, address, phone, estd_year, state, city, created_at)
       values (gen_random_uuid(), 'A real school', '', '', '', 1990, '', '', now())`,
    );
    return clearEarlierRun(sql).catch((error: unknown) => error);
  }, 'rollback');
  const isRefused = refusal instanceof LaunchError;
  report.check('Seeding refuses a database with a real school', isRefused, '');
}
