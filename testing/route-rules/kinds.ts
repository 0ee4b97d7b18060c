/**
 * Who gets what from each route, written apart from the code that enforces it. Everyone in `PEOPLE`
 * aims at the records of one pupil, the victim, whom none of them may see.
 */
export const PEOPLE = [
  'visitor',
  'pending parent',
  "another family's parent",
  "another class's teacher",
  "another school's office",
  "another school's head",
  'admin',
] as const;

export interface Rule {
  /** The status for each of `PEOPLE`. A success must reveal nothing of the victim. */
  outsiders: number[] | 'public';
  /** Which of the victim's own people may call it. */
  insiders: string[];
  /** Which of the test's records its `:id` names, if not the one that its path suggests. */
  about?: string;
  /** It tells any of a school's staff who its pupils are, and nothing else of them. */
  namesPupils?: boolean;
  /** For a route that cannot be called without one. */
  query?: string;
  body?: (victim: Record<string, string>) => unknown;
}

const HEAD = ['head'];
const OFFICE = [...HEAD, 'office'];
export const STAFF = [...OFFICE, 'teacher'];
const BOTH_SIDES = [...STAFF, 'parent'];
/** Who may act for the victim's bus. */
const CREW = [...OFFICE, 'attendant'];
export const ANY_STAFF = [...STAFF, 'guard', 'attendant', "another bus's attendant"];

export const kind =
  (outsiders: Rule['outsiders'], insiders: string[]) => (body?: Rule['body']) => ({
    outsiders,
    insiders,
    body,
  });

export const open = kind('public', []);
export const ownAccount = kind([401, 200, 200, 200, 200, 200, 200], [...ANY_STAFF, 'parent']);
export const membersOwn = kind([401, 200, 200, 200, 200, 200, 403], [...ANY_STAFF, 'parent']);
export const admin = kind([401, 403, 403, 403, 403, 403, 200], []);
export const pupilRecord = kind([401, 404, 404, 404, 404, 404, 403], BOTH_SIDES);
export const parentRecord = kind([401, 404, 404, 403, 403, 403, 403], ['parent']);
export const classRecord = kind([401, 403, 403, 404, 404, 404, 403], STAFF);
export const officeRecord = kind([401, 403, 403, 403, 404, 404, 403], OFFICE);
export const busRecord = kind([401, 403, 403, 404, 404, 404, 403], CREW);
export const headRecord = kind([401, 403, 403, 403, 403, 404, 403], HEAD);
export const parentsOwn = kind([401, 200, 200, 403, 403, 403, 403], ['parent']);
export const staffsOwn = kind([401, 403, 403, 200, 200, 200, 403], STAFF);
export const officesOwn = kind([401, 403, 403, 403, 200, 200, 403], OFFICE);
export const headsOwn = kind([401, 403, 403, 403, 403, 200, 403], HEAD);

export const unique = () => crypto.randomUUID().slice(0, 8);
export const address = () => `${unique()}@example.com`;

export function upload(text: string) {
  const form = new FormData();
  form.set('dryRun', 'true');
  form.set('file', new Blob([text]), 'file.csv');
  return form;
}
