import { classInTitle, type ClassName, readSection } from '../../school/import/class-names.js';
import { Fault } from '../../files/values/reading.js';
import { maximumInTitle } from './maximum.js';
import type { Mentions, Verdict } from './mentions.js';
import type { Paper } from './paper.js';

/** The words that name another subject, exam, term or year. Null where it is the paper's own. */
type Mismatch = string | null;

/** What a title says of the rows that it stands over. Whatever it is silent on is left out. */
export interface Said {
  grade?: ClassName['grade'];
  section?: string | null;
  subject?: Mismatch;
  exam?: Mismatch;
  term?: Mismatch;
  year?: Mismatch;
  maximum?: { marks: number; text: string };
}

const SUBJECT_LABEL = /(?:\b(?:subject|sub\.?)(?: name)?|विषय) ?[:-] ?[\p{L}\d]/iu;
const EXAM_LABEL = /(?:^|\bname of (?:the )?)(?:exam|examination|परीक्षा)(?: name)? ?: ?\p{L}/iu;
const SECTION_LABEL =
  /(?:^| )(?:section|sec|division|div|वर्ग|सेक्शन)\.?(?: ?[:-] ?| )([\p{L}\p{M}\d]+)/iu;
const SESSION = /\b(20\d\d) ?[-–/] ?(?:20)?(\d\d)\b(?![-/.]\d)/;
/** "St Mary's English Medium School" and "Class XI Science" name no subject. */
const NO_SUBJECT =
  /\b(?:english|hindi|sanskrit|science)(?= (?:\S+ ){0,3}(?:medium|school|college|academy|vidyalaya)\b)|(?:हिंदी|हिन्दी|अंग्रेजी) माध्यम|\bmedium ?: ?\S+|(?<=\b(?:xii?|1[12](?:th)?)\W+)science\b/gi;

export function readTitle(
  text: string,
  paper: Paper,
  mentionsIn: (text: string) => Mentions,
  named = classInTitle(text),
): Said {
  const said: Said = {};
  const note = (what: 'subject' | 'exam' | 'term' | 'year', verdict: Verdict): void => {
    if (verdict) said[what] = verdict === 'own' ? null : text;
  };
  const { subject, exam, term } = mentionsIn(text.replace(NO_SUBJECT, ' '));
  note('subject', subject ?? (SUBJECT_LABEL.test(text) ? 'other' : null));
  note('exam', exam ?? (EXAM_LABEL.test(text) && term !== 'own' ? 'other' : null));
  note('term', term);
  const [, from, to] = (SESSION.exec(text) ?? []).map(Number);
  if (from && (from + 1) % 100 === to) note('year', from === paper.year ? 'own' : 'other');

  // In "Class 8 Maths" the last word is no section, though in "Class 8 Rose" it may be.
  const section = [named?.section, readSection(SECTION_LABEL.exec(text)?.[1] ?? '')].find(
    (each): each is string =>
      !(each instanceof Fault) &&
      (each?.length === 1 || paper.sections.includes(each?.toLowerCase() ?? '')),
  );
  if (named) Object.assign(said, { grade: named.grade, section: null });
  if (section) said.section = section;
  const marks = maximumInTitle(text);
  if (marks) said.maximum = { marks, text };
  return said;
}
