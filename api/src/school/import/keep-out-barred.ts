import { t } from '#domain/language';
import { hasBarredAddress, isBarredPerson } from '#domain/school/bars';
import type { Person } from './person.js';
import type { Entry } from './plan.js';
import type { Tie } from './stored-roster.js';

/**
 * Whether a row would give the pupil a contact who may be a barred adult, or turn `tie` into one.
 * It warns if so. Somebody who only shares that adult's number can still be added by hand.
 */
export function keepsOutBarred({ row, pupil }: Entry, person: Person, tie: Tie | null): boolean {
  if (pupil.bars.some(({ contactId }) => contactId === tie?.contact.id)) return false;
  const bar = pupil.bars.find((each) =>
    tie
      ? isBarredPerson(each, person) &&
        !isBarredPerson(each, tie.contact) &&
        !hasBarredAddress(each, tie.contact)
      : isBarredPerson(each, person) || hasBarredAddress(each, person),
  );
  if (!bar) return false;
  row.cells.warn(
    null,
    t(
      '{{who}} was left out, having the name, number or email of an adult who is barred from {{name}}',
      {
        who: person.name ?? person.email ?? person.phone ?? '',
        name: pupil.name,
      },
    ),
  );
  return true;
}
