import { createHash, createHmac } from 'node:crypto';

export const CLASSES_A_SCHOOL = 30;
export const PUPILS_A_CLASS = 40;
export const PUPILS_A_SCHOOL = CLASSES_A_SCHOOL * PUPILS_A_CLASS;
/** A domain that can never exist, so no mail can reach anybody. */
export const DOMAIN = 'load.invalid';

export type Person = 'admin' | 'head' | 'office' | 'teacher' | 'parent';

/**
 * Everything is numbered from 0 across the schools, a teacher as the class and a parent as the pupil.
 * Ids are hashes of the numbers, so that they scatter through an index as real ones do.
 */
export function idOf(kind: string, n: number): string {
  const hex = createHash('md5').update(`load ${kind} ${n}`).digest('hex');
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** `idOf` in SQL, for a number that an expression gives. */
export function sqlId(kind: string, n: string): string {
  return `md5('load ${kind} ' || (${n}))::uuid`;
}

/** The access token of a seeded sign-in. The API checks it, and reads the sign-in, on every request. */
export function tokenOf(
  jwtSecret: string,
  person: Person,
  n: number,
  lastSchool = Infinity,
): string {
  const schoolNo =
    person === 'teacher' ? Math.min(Math.floor(n / CLASSES_A_SCHOOL), lastSchool) : n;
  const school = person === 'parent' || person === 'admin' ? undefined : idOf('school', schoolNo);
  const iat = Math.floor(Date.now() / 1000);
  const claims = { sub: idOf(person, n), sid: idOf(person, n), school, iat, exp: iat + 3600 };
  const signed = [{ alg: 'HS256', typ: 'JWT' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${createHmac('sha256', jwtSecret).update(signed).digest('base64url')}`;
}

export function range(length: number, first = 0): number[] {
  return Array.from({ length }, (_, i) => first + i);
}
