import { t } from '#domain/language';
import { CHANNELS, differ, isSamePerson, type Person, sameName } from './person.js';
import type { Entry } from './plan.js';
import type { Tie } from './stored-roster.js';
import { keepsOutBarred } from './keep-out-barred.js';

/** A guardian in a row, and which of the pupil's contacts they are, if any. */
export interface Claim {
  entry: Entry;
  person: Person;
  tie: Tie | null;
}

/** Parents often share a phone and an address, so the name counts most. */
function likeness(person: Person, { contact }: Tie): number {
  const name = sameName(person.name, contact.name);
  const email = person.email !== null && person.email === contact.email;
  const phone = person.phone !== null && person.phone === contact.phone;
  const isSpouse = person.name && contact.name && !name && differ(person.email, contact.email);
  return isSpouse ? 0 : Number(name) * 4 + Number(email) * 2 + Number(phone);
}

/** Different ties, one for each person, that already hold all that is said of them. */
function alreadyKnown(people: Person[], ties: Tie[]): Tie[] | null {
  const holding = people.map((person) =>
    ties
      .filter(
        ({ contact }) =>
          CHANNELS.every((channel) => [null, contact[channel]].includes(person[channel])) &&
          (person.name === null || isSamePerson(contact, { ...contact, name: person.name })),
      )
      .sort((a, b) => likeness(person, b) - likeness(person, a)),
  );
  const chosen: Tie[] = [];
  /** Takes the likest free tie, or else one whose holder can move to another. */
  function seat(index: number, tried: Set<Tie>): boolean {
    const own = holding[index] ?? [];
    const tie =
      own.find((each) => !chosen.includes(each)) ??
      own.find((each) => !tried.has(each) && seat(chosen.indexOf(each), tried.add(each)));
    if (tie) chosen[index] = tie;
    return Boolean(tie);
  }
  return people.every((_, index) => seat(index, new Set())) ? chosen : null;
}

/** The row's guardians in order, without any whom the school has removed. */
export function pairGuardians(entry: Entry): Claim[] {
  const { row, pupil } = entry;
  // Tried first, so that a row which says nothing new never reshuffles look-alike contacts.
  const known = alreadyKnown(row.guardians, pupil.ties);
  const claims = row.guardians.map((person, index): Claim => ({
    entry,
    person: { ...person },
    tie: known?.[index] ?? null,
  }));
  const pairs = claims
    .flatMap((claim) =>
      pupil.ties.map((tie) => ({ claim, tie, score: likeness(claim.person, tie) })),
    )
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  for (const { claim, tie } of pairs) {
    if (!claims.some((other) => other.tie === tie)) claim.tie ??= tie;
  }

  // A list of pupils and addresses alone can only mean the one guardian that a pupil has.
  const [only, another] = pupil.ties.filter(({ kind, removed }) => kind === 'guardian' && !removed);
  const [claim] = claims;
  if (
    claims.length === 1 &&
    claim &&
    only &&
    !another &&
    !(claim.person.name && only.contact.name)
  ) {
    claim.tie ??= only;
  }

  const removed = pupil.ties.filter((tie) => tie.removed).map(({ contact }) => contact);
  return claims.filter(({ person, tie }) => {
    if (keepsOutBarred(entry, person, tie)) return false;
    // Nor may a removed address come back under another name.
    const isRemoved =
      person.email !== null &&
      person.email !== tie?.contact.email &&
      removed.some(({ email }) => email === person.email);
    if (!tie?.removed && !isRemoved) return true;
    const who = (tie?.removed ? person.name : null) ?? person.email ?? person.phone ?? '';
    warnOfRemoved(entry, who);
    if (!tie || tie.removed) return false;
    person.email = null;
    return true;
  });
}

export function warnOfRemoved({ row, pupil: { name } }: Entry, who: string): void {
  row.cells.warn(
    null,
    t('The school removed {{who}} from the contacts of {{name}}, and that stands', { who, name }),
  );
}
