import fc from 'fast-check';
import { FAMILY } from '#testing/safety/oracle';
import { type Day, issueOf, play, startDay, wait } from '#testing/safety/play-day';
import { randomDay } from '#testing/safety/random-day';
import { useApp } from '#testing/use-app';

const SEED = Number(process.env.DAYS_SEED ?? 20_260_722);
const DAYS = Number(process.env.DAYS ?? 12);

const app = useApp({ env: { PRIVATE_INBOX: 'false' } });
const seen = { alerts: 0, allClears: 0, disputes: 0, holds: 0 };
let lastMail = 0;

async function newMail() {
  const mails = await app.db.query(
    'select position::int, recipient, subject from inbox_mail where position > $1 order by position',
    [lastMail],
  );
  lastMail = mails.at(-1)?.position ?? lastMail;
  return mails;
}

/** Holds the product's issue, and the mail since the last turn, against the oracle. */
async function check(day: Day, child, mails, before: { missing: boolean; minute: number }) {
  const { oracle, addresses, pupil } = child;
  const { ladder, minute, hold } = day;
  const readers = (subject: string) =>
    mails
      .filter((mail) => new RegExp(subject.replace('NAME', pupil.name)).test(mail.subject))
      .map(
        ({ recipient }) =>
          Object.keys(addresses).find((who) => addresses[who] === recipient) ?? recipient,
      );
  const outside = (people: string[], allowed: string[]) =>
    people.filter((who) => !allowed.includes(who));

  const issue = await issueOf(day, child);
  const missing = issue?.kind === 'missing' && !issue.accountedFor;
  expect({ missing }).toEqual({ missing: oracle.missing });

  const anyNews = readers('NAME');
  expect({ strangers: outside(anyNews, Object.keys(addresses)) }).toEqual({ strangers: [] });

  const [alerted, cleared] = [readers('^Missing: NAME'), readers('^All clear: NAME')];
  const undue = outside(alerted, oracle.mayHear(ladder, minute));
  expect({ undue }).toEqual({ undue: [] });
  for (const who of alerted) oracle.told.add(who);

  if (oracle.missing) {
    expect({ falseAllClears: cleared }).toEqual({ falseAllClears: [] });
    // A hold may keep a family waiting only for a search that began while it ran.
    const mayWait = hold && oracle.since >= hold.from && minute < hold.to ? FAMILY : [];
    const untold = outside(oracle.due(ladder, minute), [...oracle.told, ...mayWait]);
    expect({ untold }).toEqual({ untold: [] });
    // Having been told once does not excuse a later step, which must find today's address.
    const skipped = outside(oracle.due(ladder, minute, before.minute), [...alerted, ...mayWait]);
    expect({ skipped }).toEqual({ skipped: [] });
    if (issue.held)
      expect({ heldButTold: alerted.filter((who) => FAMILY.includes(who)) }).toEqual({
        heldButTold: [],
      });
  } else if (before.missing) {
    expect({ leftWorrying: outside([...oracle.told], cleared) }).toEqual({ leftWorrying: [] });
    expect(cleared).toEqual([...new Set(cleared)]);
    oracle.told.clear();
    seen.allClears += cleared.length;
  }
  seen.alerts += alerted.length;
  seen.disputes += Number(oracle.disputed);
  seen.holds += Number(oracle.missing && issue.held);
}

async function playDay(turns) {
  // Yesterday's school would otherwise go on climbing its ladders.
  await app.db.query('with gone as (delete from issue) delete from outbox');
  await app.worker.start();
  const day = await startDay(app);
  await newMail();
  for (const { action, outage } of turns) {
    const before = day.children.map(({ oracle: { missing } }) => ({ missing, minute: day.minute }));
    const hadHold = day.hold !== null;
    // A change of a parent's address needs its mail.
    const stops = outage > 0 && action.does !== 'moves address';
    if (stops) await app.worker.stop();
    await play(day, action);
    if (stops) {
      wait(day, outage);
      // Staff get two minutes to catch a slip that the worker notices late.
      if (day.hold && !hadHold) day.hold.to = Math.max(day.hold.to, day.minute + 2);
      await app.worker.start();
    }
    await app.settled();
    const mails = await newMail();
    for (const [n, child] of day.children.entries()) await check(day, child, mails, before[n]);
  }
}

test(
  'on any day, only a person ends a search, and alerts reach all who are due them and nobody else',
  async () => {
    // The oracle counts whole minutes, and a day then needs ten real ones to gain one.
    app.clock.slowDown(10);
    const options = { seed: SEED, numRuns: DAYS, endOnFailure: true, unbiased: true };
    await fc.assert(fc.asyncProperty(randomDay, playDay), options);
    // Days on which nothing happened would prove nothing.
    expect(Object.entries(seen).filter(([, count]) => count === 0)).toEqual([]);
  },
  DAYS * 30_000,
);
