import { count } from '../rig/database.js';
import { ownServers, type Rig } from '../rig/rig.js';
import { changeEverything } from '../traffic/giant-changes.js';
import type { Giant } from '../traffic/giant.js';
import { percentile, spread } from './timings.js';

const PAGE_MS = 300;
/** Of the pupils. Mail to staff must not grow with the number of children who are missing. */
const MOST_STAFF_MAIL = 0.01;

const timesOf = ({ answered }: Giant, what: string): number[] =>
  answered.filter((each) => each.what === what && each.status === 200).map(({ ms }) => ms);

export async function reportPaging({ report }: Rig, giant: Giant): Promise<void> {
  const met = await giant.pageThroughRoster('page');
  report.check('Paging meets every pupil', met === giant.pupils.length, `${met} pupils`);
  const times = timesOf(giant, 'page');
  report.target(
    `Every page of 500 within ${PAGE_MS} ms`,
    percentile(times, 100) < PAGE_MS,
    spread(times),
  );
}

export async function reportReads({ report }: Rig, giant: Giant): Promise<void> {
  const reads = (await giant.readEverything()).filter(({ status }) => status === 200);
  const slowest = reads.sort((a, b) => b.ms - a.ms).slice(0, 5);
  report.figure(`The slowest of ${reads.length} reads, on the eighth call`, '');
  for (const { what, ms } of slowest) report.figure(`  ${what}`, `${ms} ms`);
}

export async function checkChanges({ db, report }: Rig, giant: Giant): Promise<void> {
  const changes = await changeEverything(db, giant);
  const refused = changes.filter(({ status }) => status >= 300);
  report.check(
    `All ${changes.length} changes were made`,
    refused.length === 0,
    [...new Set(refused.map(({ what, status }) => `${what}: ${status}`))].join(', '),
  );
  const slowestLast = new Map(
    changes.sort((a, b) => a.ms - b.ms).map(({ what, ms }) => [what, ms]),
  );
  report.figure('The slowest, at their worst', '');
  for (const [what, ms] of [...slowestLast].sort(([, a], [, b]) => b - a).slice(0, 5))
    report.figure(`  ${what}`, `${ms} ms`);
}

export async function checkGiant(rig: Rig, giant: Giant): Promise<void> {
  const { db, report } = rig;
  const broken = giant.answered.filter(({ status }) => status >= 500);
  report.check(
    'It got no server error',
    broken.length === 0,
    [...new Set(broken.map(({ what }) => what))].join(', '),
  );
  for (const what of ['reload', 'import', 'roster export', 'school export', 'register']) {
    const times = timesOf(giant, what);
    const others = giant.answered.filter((each) => each.what === what && each.status !== 200);
    report.check(
      `Each ${what} was done, or refused as too many`,
      times.length > 0 && others.every(({ status }) => status === 429),
      `${spread(times)}; ${others.length} refused`,
    );
  }

  const told = await count(
    db,
    `issue where school_id = $1 and kind = 'missing' and exists (
       select from delivery where issue_id = issue.id and side = 'parent' and state = 'sent')`,
    [giant.id],
  );
  report.check(
    'Every family was mailed',
    told === giant.pupils.length,
    `${told} of ${giant.pupils.length}`,
  );

  const mails = await db.query<{ id: string; address: string; side: string }>(
    `select id, address, side from delivery
     where school_id = $1 and state = 'sent' and content->>'type' <> 'late-registers'`,
    [giant.id],
  );
  const firstAt = (side: string): number =>
    percentile(
      mails
        .filter((each) => each.side === side)
        .map(({ id }) => ownServers(rig).sink.cameAt.get(id) ?? Infinity),
      0,
    );
  report.check('Staff were mailed before any family', firstAt('school') <= firstAt('parent'), '');
  const perAddress = new Map<string, number>();
  for (const { address } of mails) perAddress.set(address, (perAddress.get(address) ?? 0) + 1);
  const most = percentile([...perAddress.values()], 100);
  report.check(
    'Nobody got a mail for each child',
    most <= Math.max(10, giant.pupils.length * MOST_STAFF_MAIL),
    `at most ${most} mails to one address`,
  );
}
