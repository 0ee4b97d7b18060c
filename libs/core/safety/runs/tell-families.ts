import { LANGUAGES } from '#domain/language';
import type { Direction } from '#domain/school/buses';
import { inLanguage } from '#platform/language';
import type { Tx } from '#platform/sql';
import { inFamilies } from '../../school/circulars/audience.js';
import { type Draft, startCircularFor } from '../../school/circulars/start-circular.js';
import type { BusDay } from './bus-day.js';

/** Sends a notice about the bus to those pupils' families, with `word` called once in each language. */
export async function tellFamilies(
  tx: Tx,
  { bus, school }: BusDay,
  pupils: { studentId: string }[],
  { direction, ...author }: Pick<Draft, 'authorId' | 'author'> & { direction: Direction },
  word: () => string,
): Promise<void> {
  if (!school.approvedAt || pupils.length === 0) return;
  const others = LANGUAGES.filter((each) => each !== 'en');
  const draft: Draft = {
    ...{ schoolId: school.id, kind: 'notice', ...author },
    audience: { kind: 'bus', name: bus.name, busId: bus.id, direction },
    text: inLanguage('en', word),
    translations: Object.fromEntries(others.map((each) => [each, inLanguage(each, word)])),
  };
  const studentIds = pupils.map(({ studentId }) => studentId);
  await startCircularFor(tx, draft, await inFamilies(tx, studentIds));
}
