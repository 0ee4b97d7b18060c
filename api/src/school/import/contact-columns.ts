import type { RosterField } from '#contracts/school/roster-import';
import { FURTHER } from '#domain/school/contacts';

export const ROLES = [
  'father',
  'mother',
  'guardian',
  ...FURTHER.map((n) => `guardian${n}` as const),
] as const;
export const EMERGENCIES = ['emergency', ...FURTHER.map((n) => `emergency${n}` as const)] as const;
const OWNERS = [...ROLES, ...EMERGENCIES];

export const FURTHER_PHONES = FURTHER.map((n) => `phone${n}` as const);
export const FURTHER_EMAILS = FURTHER.map((n) => `email${n}` as const);

/** A header that says which number it is, and so is not simply that of the name before it. */
const QUALIFIED = /primary|registered|sms|whats ?app/i;

/** In "Father, Mobile, Mother, Mobile" each number belongs to the name before it. */
function giveToOwners(fields: (RosterField | null)[], headers: string[]): (RosterField | null)[] {
  let last: (typeof OWNERS)[number] | undefined;
  const owners = fields.map(
    (field) => (last = OWNERS.find((owner) => field === `${owner}Name`) ?? last),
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
      const role = ROLES.find((each) => each === owner);
      // A guardian's email gives access to the pupil's record, so an emergency contact's is left out.
      const own =
        channel === 'phone' ? (`${owner}Phone` as const) : role && (`${role}Email` as const);
      if (!own || !given.includes(own)) given[index] = own ?? null;
    }
  }
  return given;
}

/** Gives each column of numbers or emails a field of its own, so that none is lost. */
export function shareOutAddresses(
  fields: (RosterField | null)[],
  headers: string[],
): (RosterField | null)[] {
  const given = giveToOwners(fields, headers);
  const plain = given.findIndex(
    (field, index) => field === 'phone' && !/whats ?app/i.test(headers[index] ?? ''),
  );
  const [phones, emails] = [[...FURTHER_PHONES], [...FURTHER_EMAILS]];
  const emergencies = EMERGENCIES.filter(
    (each) => !given.includes(`${each}Name`) && !given.includes(`${each}Phone`),
  );
  return given.map((field, index) => {
    const main = field === 'phone' && plain >= 0 ? plain : given.indexOf(field);
    if (!field || (index === main && field !== 'phone2' && field !== 'email2')) return field;
    if (/^emergency\d*Phone$/.test(field))
      return `${emergencies.shift() ?? 'emergency10'}Phone` as const;
    if (/phone/i.test(field)) return phones.shift() ?? 'phone10';
    return /email/i.test(field) ? (emails.shift() ?? 'email10') : field;
  });
}
