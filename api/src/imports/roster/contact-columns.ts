import type { RosterField } from '#contracts/roster-import';

export const ROLES = [
  'father',
  'mother',
  'guardian',
  'guardian2',
  'guardian3',
  'guardian4',
] as const;
export type Role = (typeof ROLES)[number];

export const FURTHER_PHONES = ['phone2', 'phone3', 'phone4'] as const;

/** A header that says which number it is, and so is not simply that of the name before it. */
const QUALIFIED = /primary|registered|sms|whats ?app/i;

/** In "Father, Mobile, Mother, Mobile" each number belongs to the name before it. */
function giveToOwners(fields: (RosterField | null)[], headers: string[]): (RosterField | null)[] {
  let last: Role | 'emergency' | undefined;
  const owners = fields.map(
    (field) =>
      (last = [...ROLES, 'emergency' as const].find((role) => field === `${role}Name`) ?? last),
  );
  const given = [...fields];
  for (const channel of ['phone', 'email'] as const) {
    const bare = [...fields.keys()].filter(
      (index) => fields[index] === channel && !QUALIFIED.test(headers[index] ?? ''),
    );
    if (new Set(bare.map((index) => owners[index])).size < 2) continue;
    for (const index of bare) {
      const owner = owners[index];
      if (!owner) continue;
      if (owner === 'emergency' && channel === 'email') {
        // A guardian's address gives access to the pupil's record, and this is not one.
        given[index] = null;
        continue;
      }
      const own: RosterField =
        owner === 'emergency'
          ? 'emergencyPhone'
          : `${owner}${channel === 'phone' ? 'Phone' : 'Email'}`;
      if (!given.includes(own)) given[index] = own;
    }
  }
  return given;
}

/** Gives each column of phone numbers a field of its own, so that no number is lost. */
export function shareOutPhones(
  fields: (RosterField | null)[],
  headers: string[],
): (RosterField | null)[] {
  const given = giveToOwners(fields, headers);
  const plain = given.findIndex(
    (field, index) => field === 'phone' && !/whats ?app/i.test(headers[index] ?? ''),
  );
  const free = [...FURTHER_PHONES];
  return given.map((field, index) => {
    const main = field === 'phone' && plain >= 0 ? plain : given.indexOf(field);
    const isFamilys = field === 'phone' || ROLES.some((role) => field === `${role}Phone`);
    return field === 'phone2' || (isFamilys && index !== main) ? (free.shift() ?? 'phone4') : field;
  });
}
