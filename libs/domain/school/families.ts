/**
 * More pupils than this behind one guardian or address are not siblings: it is a hostel's warden, or
 * a number that the office typed to fill a blank.
 */
const MOST_SIBLINGS = 8;

/**
 * Numbers the families from 1, in the pupils' order. Two pupils are one family if they share a key,
 * such as a guardian's id, number or email, or if each is one family with a third.
 */
export function numberFamilies(
  studentIds: string[],
  guardians: { studentId: string; keys: (string | null)[] }[],
): Map<string, number> {
  const sharers = new Map<string, Set<string>>();
  for (const { studentId, keys } of guardians) {
    for (const key of keys)
      if (key) sharers.set(key, (sharers.get(key) ?? new Set()).add(studentId));
  }
  const siblings = new Map<string, string[]>();
  for (const group of sharers.values()) {
    if (group.size > MOST_SIBLINGS) continue;
    for (const id of group) siblings.set(id, [...(siblings.get(id) ?? []), ...group]);
  }

  const numbers = new Map<string, number>();
  let count = 0;
  for (const first of studentIds) {
    if (numbers.has(first)) continue;
    count += 1;
    // A set that grows while it is walked visits what was added.
    const family = new Set([first]);
    for (const id of family) {
      numbers.set(id, count);
      for (const sibling of siblings.get(id) ?? []) family.add(sibling);
    }
  }
  return numbers;
}

export function countFamilies(pupils: { family: number }[]): number {
  return new Set(pupils.map(({ family }) => family)).size;
}
