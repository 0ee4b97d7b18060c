import type { StoredBar } from '#core/school/bars/read-bars';
import { t } from '#domain/language';
import { nameKey } from '#domain/names';
import { compareNames } from '../import/compare-names.js';

export interface Adult {
  studentId: string;
  name: string;
  phone: string | null;
}

/** For the office's eyes only. */
export interface Caution {
  text: string;
  /** They have a barred adult's very name or number, so nobody can approve them. */
  isBarred: boolean;
}

/**
 * Why a collector may be a barred adult. Names are compared loosely, since a false alarm costs one
 * look at a photo.
 */
export function cautionOf(adult: Adult, allBars: StoredBar[]): Caution | null {
  const bars = allBars.filter(({ studentId }) => studentId === adult.studentId);
  for (const { name, addresses } of bars) {
    if (nameKey(adult.name) === nameKey(name))
      return {
        isBarred: true,
        text: t('{{name}} is barred, and cannot collect this pupil.', { name }),
      };
    if (adult.phone && addresses.includes(adult.phone)) {
      const text = t(
        'This is a phone number of {{name}}, who is barred. Nobody with it can collect this pupil.',
        { name },
      );
      return { isBarred: true, text };
    }
  }
  const like = bars.find(({ names }) =>
    names.some((name) => compareNames(adult.name, name) !== 'other'),
  );
  if (!like) return null;
  const text = t('This name is like that of {{name}}, who is barred.', { name: like.name });
  return { isBarred: false, text };
}
