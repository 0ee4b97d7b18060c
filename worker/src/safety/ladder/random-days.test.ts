import fc from 'fast-check';
import { inboxOf, type Message, nameGroups } from '#testing/safety/messages';
import { type Channel, FAMILY, isResting } from '#testing/safety/oracle';
import { type Day, play, startDay, wait } from '#testing/safety/play-day';
import { randomDay } from '#testing/safety/random-day';
import { useApp } from '#testing/use-app';

const SEED = Number(process.env.DAYS_SEED ?? 20_260_722);
const DAYS = Number(process.env.DAYS ?? 12);

const app = useApp();
const newMessages = inboxOf(app);
const seen = {
  ...{ disputes: 0, holds: 0, 'mail alert': 0, 'sms alert': 0, 'mail all-clear': 0 },
  ...{ 'sms all-clear': 0, 'mail summary': 0, 'sms summary': 0 },
};

interface Turn {
  messages: Message[];
  /** The minute at which it began. */
  from: number;
  /** Of how many pupils each address has been told in this minute. */
  told: Map<string, number>;
}

const outside = <T>(all: T[], allowed: T[]) => all.filter((each) => !allowed.includes(each));
const ownerOf = (reach, address: string) =>
  Object.keys(reach).find((who) => Object.values(reach[who]).flat().includes(address)) ?? address;

/** Holds what one channel has said of a child since the last turn against the oracle. */
function check(day: Day, turn: Turn, child, channel: Channel, { wasMissing, isHeld }) {
  const { oracle, reach, pupil } = child;
  const { ladder, minute, hold } = day;
  const ledger = oracle.ledgers[channel];
  const people = Object.keys(reach);
  const none = (what: string, found: string[]) =>
    expect({ [`${pupil.name}, ${channel}: ${what}`]: found }).toEqual({
      [`${pupil.name}, ${channel}: ${what}`]: [],
    });
  const about = turn.messages.filter(({ words }) => words.includes(pupil.name));
  const sentTo = (kind?: Message['kind']) =>
    about
      .filter((each) => each.channel === channel && each.kind === (kind ?? each.kind))
      .map(({ to }) => to);
  const owners = (addresses: string[]) => addresses.map((each) => ownerOf(reach, each));
  /** Strikes off those who got it at each of today's addresses, and gives those who wait unduly. */
  const unpaid = (owed: Map<string, number>, addresses: string[]) => {
    for (const who of people)
      if (outside(reach[who][channel], addresses).length === 0) owed.delete(who);
    const rests = (who) => isResting(who, turn.told.get(reach[who].mail[0]) ?? 0);
    return [...owed].filter(([who, since]) => since < minute || !rests(who)).map(([who]) => who);
  };

  none('strangers', outside(owners(sentTo()), people));
  const [alerted, cleared] = [sentTo('alert'), sentTo('all-clear')];
  const mayHear = [
    ...oracle.mayHear(ladder, minute),
    ...(oracle.missing ? ledger.alerts.keys() : []),
  ];
  none('undue', outside(owners(alerted), mayHear));
  for (const who of owners(alerted)) ledger.told.add(who);

  if (oracle.missing) {
    none('false all-clears', owners(cleared));
    // A hold may keep a family waiting only for a search that began while it ran.
    const mayWait = hold && oracle.since >= hold.from && minute < hold.to ? FAMILY : [];
    const untold = outside(oracle.due(ladder, minute), [...ledger.told]);
    // Having been told once does not excuse a later step, which must find today's address.
    const due = outside([...untold, ...oracle.due(ladder, minute, turn.from)], mayWait);
    ledger.oweAlerts(
      due.filter((who) => who in reach),
      minute,
    );
    none('not alerted', unpaid(ledger.alerts, alerted));
    if (isHeld)
      none(
        'held but told',
        owners(alerted).filter((who) => FAMILY.includes(who)),
      );
    return;
  }
  if (wasMissing) {
    ledger.endSearch(minute);
    none('cleared twice', owners(cleared.filter((each, n) => cleared.indexOf(each) < n)));
  }
  // An SMS does not say "all clear" of a group while others are missing. The mail says both.
  if (channel === 'sms' && [...day.children, ...day.group].some((each) => each.oracle.missing))
    for (const { kind, group, to } of about)
      if (kind === 'all-clear' && group) ledger.allClears.delete(ownerOf(reach, to));
  none('left worrying', unpaid(ledger.allClears, cleared));
}

async function checkTurn(day: Day, turn: Turn, wereMissing: boolean[]) {
  const { messages, told } = turn;
  const oddTexts = nameGroups(messages, (address) => ownerOf(day.staff, address));
  expect({ oddTexts }).toEqual({ oddTexts: [] });
  if (day.minute > turn.from) told.clear();
  for (const { channel, kind, group, to } of messages.filter((each) => each.kind !== 'other')) {
    told.set(to, (told.get(to) ?? 0) + (group ?? 1));
    seen[`${channel} ${group && kind === 'alert' ? 'summary' : kind}`] += 1;
  }

  const { items } = await day.head.must('GET', '/issues');
  for (const [n, child] of [...day.children, ...day.group].entries()) {
    const { pupil, oracle } = child;
    const issue = items.find(({ studentId }) => studentId === pupil.id);
    const missing = issue?.kind === 'missing' && !issue.accountedFor;
    expect({ [pupil.name]: missing }).toEqual({ [pupil.name]: oracle.missing });
    const state = { wasMissing: wereMissing[n], isHeld: missing && issue.held };
    for (const channel of ['mail', 'sms'] as const) check(day, turn, child, channel, state);
    seen.disputes += Number(oracle.disputed);
    seen.holds += Number(state.isHeld);
  }
}

async function playDay(turns) {
  // Yesterday's school would otherwise go on climbing its ladders.
  await app.db.query('with gone as (delete from issue) delete from outbox');
  await app.worker.start();
  const day = await startDay(app);
  await newMessages();
  const told = new Map<string, number>();
  for (const { action, outage } of turns) {
    const from = day.minute;
    const wereMissing = [...day.children, ...day.group].map(({ oracle }) => oracle.missing);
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
    await checkTurn(day, { messages: await newMessages(), from, told }, wereMissing);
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
