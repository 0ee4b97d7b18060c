import { firstNameOf, nameFits, nameKey, startAlike } from '../names.js';

export interface BarredAdult {
  name: string;
  /** Emails and phones. */
  addresses: string[];
}

interface Person {
  name?: string | null;
  phone?: string | null;
  email?: string | null;
}

export function hasBarredAddress({ addresses }: BarredAdult, { phone, email }: Person): boolean {
  return addresses.some((address) => address === phone || address === email);
}

/**
 * Among the adults of one pupil: the same name, or a shared address under a name that may be theirs.
 * Parents often share a number, so "Sita Rao" at Ram Rao's is somebody else.
 */
export function isBarredPerson(bar: BarredAdult, person: Person): boolean {
  const { name } = person;
  if (name && nameKey(name) === nameKey(bar.name)) return true;
  return hasBarredAddress(bar, person) && (!name || startAlike(name, bar.name));
}

/** Whether what staff typed for a caller, such as "Mr Ram" or "her father", may mean that adult. */
export function mayMean(
  typed: string,
  { names, relation }: { names: string[]; relation: string | null },
): boolean {
  const said = typed.replace(/[()]/g, ' ');
  if (relation && ` ${nameKey(said)}`.endsWith(` ${nameKey(relation)}`)) return true;
  return names.some((name) => nameFits(said, name) || firstNameOf(said) === firstNameOf(name));
}
