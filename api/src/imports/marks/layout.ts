import { MARKS_FIELDS, type MarksField } from '#contracts/exams';
import { t } from '#domain/language';
import { quoted } from '../notes.js';
import { ROSTER_LAYOUT } from '../roster/layout.js';
import type { Layout } from '../table/columns.js';
import { headerForms } from '../values/headers.js';

export const IDENTITY = ['admissionNo', 'pen', 'rollNo', 'name', 'firstName'] as const;

const SCORE_WORDS = /marks?|scores?|obtained|obt|secured|प्राप्तांक|अंक/g;
const SUBJECT = /^(subject|sub|paper|विषय)(name)?$/;
const OUT_OF = /(?:out of|\/|\bm\.? ?m\b\.?|\bmax(?:imum)?\b\.?(?: marks)?|पूर्णांक)[ :=-]*(\d+)/i;
const IN_BRACKETS = /[([]\s*(\d+)( marks)?\s*[)\]]/i;
const SAME_SUBJECT = [
  /^(maths?|mathematics|गणित)$/,
  /^(eng|english|अंग्रेजी)$/,
  /^(hin|hindi|हिंदी|हिन्दी)$/,
  /^(sci|science|विज्ञान)$/,
  /^(sst|ssc|so?c?sci|social(science|studies)|सामाजिक(विज्ञान|अध्ययन))$/,
  /^(evs|environmental(science|studies)|पर्यावरण(अध्ययन)?)$/,
  /^(skt|sanskrit|संस्कृत)$/,
];

/** A header without its maximum and such words as "Marks". */
function topicsOf(header: string): string[] {
  const bare = header.replace(OUT_OF, ' ').replace(IN_BRACKETS, ' ');
  return headerForms(bare).map((form) => form.replace(SCORE_WORDS, ''));
}

export function namesSubject(text: string, subject: string): boolean {
  const wanted = topicsOf(subject).filter(Boolean);
  const spellings = SAME_SUBJECT.filter((each) => wanted.some((topic) => each.test(topic)));
  return topicsOf(text.slice(0, 100)).some(
    (topic) => wanted.includes(topic) || spellings.some((each) => each.test(topic)),
  );
}

/** The maximum that a header states. A bare number in brackets may also be a subject's code. */
export function maximumIn(header: string): { marks: number; isSure: boolean } | null {
  const [sure, likely] = [OUT_OF.exec(header)?.[1], IN_BRACKETS.exec(header)?.[1]];
  const stated = sure ?? likely;
  return stated?.match(/^[1-9]\d{0,2}$/) ? { marks: Number(stated), isSure: Boolean(sure) } : null;
}

/** The scores are under `column` if it is given, else under the subject, "Marks" or the exam's name. */
export function marksLayout(
  exam: { name: string; subject: string },
  column: string | undefined,
): Layout<MarksField> {
  function rankOf(header: string): number {
    if (column || !/\p{L}/u.test(header) || header.length > 100 || header.includes('%')) return 0;
    if (namesSubject(header, exam.subject)) return 3;
    if (topicsOf(header).includes('') && header.toLowerCase().match(SCORE_WORDS)) {
      return /^\W*(max|m\.? ?m|out of)/i.test(header) ? 0 : 2;
    }
    return namesSubject(header, exam.name) ? 1 : 0;
  }

  return {
    recognise(headers) {
      const ranks = headers.map(rankOf);
      const best = ranks.reduce((a, b) => Math.max(a, b), 1);
      return ROSTER_LAYOUT.recognise(headers).map((field, index) => {
        if (ranks[index] === best) return 'score';
        if (headerForms(headers[index] ?? '').some((form) => SUBJECT.test(form))) return 'subject';
        // Beside marks, "Grade" is A1 or B2 and "Division" is First or Second.
        if (/^(grade|div(ision)?\.?)$/i.test(headers[index] ?? '')) return null;
        return MARKS_FIELDS.find((known) => known === field) ?? null;
      });
    },
    lacks(fields) {
      if (!IDENTITY.some((field) => fields.has(field))) {
        return t("the pupil's admission number, PEN, roll number or name");
      }
      if (fields.has('score')) return null;
      return column ? quoted(column) : t('the marks in {{subject}}', { subject: exam.subject });
    },
    isHeading: (text) => ROSTER_LAYOUT.isHeading(text),
  };
}
