import { t } from '#domain/language';
import { rowName } from '../../files/notes.js';
import type { Claim } from './pair-guardians.js';
import { CHANNELS, differ, isSamePerson, merged, type Person, sameName } from './person.js';
import type { Contact } from './stored-roster.js';

function conflict(a: Person, b: Person): boolean {
  const otherName = a.name !== null && b.name !== null && !sameName(a.name, b.name);
  return otherName || CHANNELS.some((channel) => differ(a[channel], b[channel]));
}

/**
 * What a stored contact becomes, given what siblings' rows say of them. Where rows disagree, those
 * that agree with the roster keep the contact, and the others need one of their own.
 */
export function settleClaims(
  contact: Contact,
  claims: Claim[],
): { staying: Claim[]; details: Person } {
  // Someone known only by name may turn out to be a sibling's contact, once they have an address.
  const isNameOnly = !contact.phone && !contact.email;
  const versions = claims
    .filter(({ person }) => !isNameOnly || !(person.phone ?? person.email))
    .map((claim) => {
      // Rows may spell one name differently, and must not take turns at renaming.
      const isAlias =
        contact.name && claim.person.name && isSamePerson(contact, merged(contact, claim.person));
      return { claim, person: isAlias ? { ...claim.person, name: contact.name } : claim.person };
    })
    .sort((a, b) => Number(conflict(contact, a.person)) - Number(conflict(contact, b.person)));

  const staying: Claim[] = [];
  let said: Person = { name: null, phone: null, email: null };
  for (const { claim, person } of versions) {
    const [first] = staying;
    if (first && conflict(said, person)) {
      const message = t(
        'This guardian was shared with {{row}}, which says otherwise. Each pupil now has what their own row says.',
        { row: rowName(first.entry.row.cells) },
      );
      claim.entry.row.cells.warn(null, message);
    } else {
      said = merged(person, said);
      staying.push(claim);
    }
  }

  // A new spelling counts when the row of every pupil who shares the contact has it.
  const [spelling, another] = new Set(staying.map(({ person }) => person.name));
  const isUnanimous = another === undefined && claims.length >= contact.pupils.length;
  return {
    staying,
    details: merged(contact, isUnanimous && spelling ? { ...said, name: spelling } : said),
  };
}
