import type { Question } from '#domain/circulars';
import { formatDay } from '#domain/days';
import { LANGUAGES, t } from '#domain/language';
import { inLanguage } from '#platform/language';
import type { Tx } from '#platform/sql';
import { lockCircular } from '../../school/circulars/settle.js';
import { startCircular } from '../../school/circulars/start-circular.js';
import { withdrawCircular } from '../../school/circulars/withdraw.js';
import type { Trip } from './read-trips.js';

interface Author {
  accountId: string;
  name: string;
}

const blanksOf = ({ name, date, leavesAt, returnsAt }: Trip) => ({
  trip: name,
  day: formatDay(date),
  from: leavesAt,
  to: returnsAt,
});

/** `words` is called once for each language. Gives the notice's id. An unapproved school's is withheld. */
async function write(
  tx: Tx,
  { id: tripId, schoolId, name, today }: Trip,
  author: Author,
  words: () => string,
  asks: Question | null = null,
): Promise<string> {
  const others = LANGUAGES.filter((each) => each !== 'en');
  const { id } = await startCircular(
    tx,
    {
      ...{ schoolId, kind: 'notice', asks, authorId: author.accountId, author: author.name },
      audience: { kind: 'trip', name, tripId },
      text: inLanguage('en', words),
      translations: Object.fromEntries(others.map((each) => [each, inLanguage(each, words)])),
    },
    today,
  );
  return id;
}

/** Takes back the notice that asked, if there is one, so that nobody answers about an old plan. */
export async function stopAsking(tx: Tx, { noticeId }: Trip): Promise<void> {
  const circular = noticeId && (await lockCircular(tx, noticeId));
  if (circular) await withdrawCircular(tx, circular);
}

/** Gives the notice's id. */
export async function askConsent(tx: Tx, trip: Trip, author: Author): Promise<string> {
  await stopAsking(tx, trip);
  const question = (): string =>
    [
      t('{{trip}}: {{day}}, from {{from}} to {{to}}. May your child go?', blanksOf(trip)),
      trip.noticeId && t('The plan has changed, so please answer again.'),
      trip.details,
    ]
      .filter(Boolean)
      .join('\n');
  const id = await write(tx, trip, author, question, 'yes-no');
  await tx.query('update trip set circular_id = $2 where id = $1', [trip.id, id]);
  return id;
}

export async function tellOfNewTimes(tx: Tx, trip: Trip, author: Author): Promise<void> {
  await write(tx, trip, author, () =>
    t('New times for {{trip}}: {{day}}, from {{from}} to {{to}}.', blanksOf(trip)),
  );
}

export async function tellOfCancelling(tx: Tx, trip: Trip, author: Author): Promise<void> {
  await write(tx, trip, author, () => t('Cancelled: {{trip}}, on {{day}}.', blanksOf(trip)));
}
