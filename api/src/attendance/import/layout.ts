import type { AttendanceField } from '#contracts/attendance/import';
import { t } from '#domain/language';
import { ROSTER_LAYOUT } from '../../school/import/layout.js';
import type { Layout } from '../../files/table/columns.js';
import { headerForms } from '../../files/values/headers.js';

export const PRESENT = /^((is)?present(yn)?|उपस्थित)$/;

/** Of two columns for one field, the earlier entry wins: "Status" may also be "Active". */
const SPELLINGS: [AttendanceField, RegExp][] = [
  ['date', /^((attendance|att|absence|event)date|date(attendance|absence)|उपस्थितिदिनांक)$/],
  ['date', /^(dated?|दिनांक|तारीख|तिथि)$/],
  ['date', /^day$/],
  ['status', /^(attendance|att)(event)?(status|mark|code|type|category)$/],
  ['status', /^(attendance|pa|presentabsent|उपस्थिति(स्थिति)?|हाजिरी)$/],
  ['status', /^(status|mark|स्थिति)$/],
  ['status', PRESENT],
];

function recognise(headers: string[]): (AttendanceField | null)[] {
  const ranks = headers.map((header) => {
    const forms = header.length > 100 ? [] : headerForms(header);
    return SPELLINGS.findIndex(([, spelling]) => forms.some((form) => spelling.test(form)));
  });
  return ROSTER_LAYOUT.recognise(headers).map((number, index) => {
    if (number === 'admissionNo' || number === 'pen' || number === 'name') return number;
    const rank = ranks[index] ?? -1;
    const [field = null] = SPELLINGS[rank] ?? [];
    return ranks.some((other) => other < rank && SPELLINGS[other]?.[0] === field) ? null : field;
  });
}

export const ATTENDANCE_LAYOUT: Layout<AttendanceField> = {
  recognise,
  lacks(fields) {
    if (!fields.has('admissionNo') && !fields.has('pen')) return t('the admission number or PEN');
    if (!fields.has('date')) return t('the date');
    return fields.has('status') ? null : t('the status');
  },
  isHeading: (text) => ROSTER_LAYOUT.isHeading(text),
};
