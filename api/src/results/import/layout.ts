import { MARKS_FIELDS, type MarksField } from '#contracts/results/exams';
import { t } from '#domain/language';
import { quoted } from '../../files/notes.js';
import { ROSTER_LAYOUT } from '../../school/import/layout.js';
import type { Layout } from '../../files/table/columns.js';
import { headerForms } from '../../files/values/headers.js';
import { joinHeaders } from './join-headers.js';
import { maximumInHeader, withoutMaximum } from './maximum.js';
import { mentionReader, type Mentions, SAME_SUBJECT } from './mentions.js';
import type { Paper } from './paper.js';
import { readTitle } from './titles.js';

export const IDENTITY = ['admissionNo', 'pen', 'rollNo', 'name', 'firstName'] as const;

const SCORE_WORDS = /marks?|scores?|obtained|obt|secured|प्राप्तांक|अंक|गुण/g;
const SUBJECT = /^(subject|sub|paper|विषय)(name)?$/;
const EXAM = /^(exam|examination|test|assessment|परीक्षा)(name|type)?$|^nameexam(ination)?$/;
const TERM = /^(term|semester|टर्म)$/;
const MAXIMUM = /^(max(imum)?|mm|out|full|पूर्ण|पूर्णांक)$/;
const TOTAL = /^(total|tot|कुल|योग)$/;
/** Beside marks, "Grade" may be A1 and "Division" may be First. Their values decide. */
export const GRADE = /^grade$/i;
export const DIVISION = /^div(ision)?\.?$/i;

/** A header without its maximum and such words as "Marks". */
function topicsOf(header: string): string[] {
  return headerForms(withoutMaximum(header)).map((form) => form.replace(SCORE_WORDS, ''));
}

export function namesSubject(text: string, subject: string): boolean {
  const wanted = topicsOf(subject).filter(Boolean);
  const spellings = SAME_SUBJECT.filter((each) => wanted.some((topic) => each.test(topic)));
  return topicsOf(text.slice(0, 100)).some(
    (topic) => wanted.includes(topic) || spellings.some((each) => each.test(topic)),
  );
}

/** The scores are under `column` if it is given, else under the subject, "Marks" or the exam's name. */
export function marksLayout(paper: Paper, column: string | undefined): Layout<MarksField> {
  const mentionsIn = mentionReader(paper);

  /** The header's subject, exam and term, and in `part` what else it says, such as "total". */
  function readHeader(
    header: string,
  ): Omit<Mentions, 'rest'> & { part: string; isForeign: boolean } {
    const { rest, ...named } = mentionsIn(withoutMaximum(header));
    const part = rest
      .join('')
      .replace(SCORE_WORDS, '')
      .replace(/^exam(ination)?|exam(ination)?$/, '');
    return { ...named, part, isForeign: Object.values(named).includes('other') };
  }

  function rankOf(header: string): number {
    if (column || !/\p{L}/u.test(header) || header.length > 100 || header.includes('%')) return 0;
    if (namesSubject(header, paper.subject)) return 30;
    if (topicsOf(header).includes('') && header.toLowerCase().match(SCORE_WORDS)) {
      return /^\W*(max|m\.? ?m|out of)/i.test(header) ? 0 : 20;
    }
    const { subject, exam, part, isForeign } = readHeader(header);
    if (isForeign) return 0;
    if (!subject) return exam && !part ? 10 : 0;
    const rank = exam ? 40 : 30;
    if (!part) return rank;
    // Of a subject's parts it is the total, unless only another part has the exam's maximum.
    const stated = maximumInHeader(header)?.marks;
    if (TOTAL.test(part)) return rank - (stated && stated !== paper.maxMarks ? 3 : 1);
    return stated === paper.maxMarks ? rank - 2 : 0;
  }

  function fieldOf(header: string, inRoster: string | null): MarksField | null {
    const is = (pattern: RegExp): boolean => headerForms(header).some((form) => pattern.test(form));
    if (is(SUBJECT)) return 'subject';
    if (is(EXAM)) return 'exam';
    if (is(TERM)) return 'term';
    if (GRADE.test(header) || DIVISION.test(header)) return null;
    const known = MARKS_FIELDS.find((field) => field === inRoster);
    if (known || !/max|m\W*m|out|full|पूर्ण/i.test(header) || /marks marks/i.test(header))
      return known ?? null;
    const { part, isForeign } = readHeader(header);
    return !isForeign && MAXIMUM.test(part) ? 'maxMarks' : null;
  }

  const headerWords = {
    isAboutPupil(header: string): boolean {
      const [field] = header ? ROSTER_LAYOUT.recognise([header]) : [];
      return (
        !GRADE.test(header) &&
        !DIVISION.test(header) &&
        MARKS_FIELDS.some((known) => known === field)
      );
    },
    isGroup(header: string): boolean {
      const { subject, exam, term, part } = readHeader(header);
      return !part && Boolean(subject ?? exam ?? term);
    },
  };

  return {
    prepare: (rows) => joinHeaders(rows, headerWords),
    recognise(headers) {
      const ranks = headers.map(rankOf);
      const best = ranks.reduce((a, b) => Math.max(a, b), 1);
      return ROSTER_LAYOUT.recognise(headers).map((field, index) =>
        ranks[index] === best ? 'score' : fieldOf(headers[index] ?? '', field),
      );
    },
    lacks(fields) {
      if (!IDENTITY.some((field) => fields.has(field))) {
        return t("the pupil's admission number, PEN, roll number or name");
      }
      if (fields.has('score')) return null;
      return column ? quoted(column) : t('the marks in {{subject}}', { subject: paper.subject });
    },
    isHeading: (text) =>
      ROSTER_LAYOUT.isHeading(text) ||
      Object.keys(readTitle(text, paper, mentionsIn, null)).length > 0,
  };
}
