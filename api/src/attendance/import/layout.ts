import type { AttendanceField } from '#contracts/attendance/import';
import { t } from '#domain/language';
import { ROSTER_LAYOUT } from '../../school/import/layout.js';
import type { Layout } from '../../files/table/columns.js';
import { headerForms } from '../../files/values/headers.js';
import { dayColumns, isDayHeader } from './day-columns.js';

export const PRESENT = /^((is)?present(yn)?|उपस्थित)$/;

/** Of two columns for one field, the earlier entry wins: "Status" may also be "Active". */
const SPELLINGS: [AttendanceField, RegExp][] = [
  ['date', /^((attendance|att|absence|event)date|date(attendance|absence)|उपस्थितिदिनांक)$/],
  ['date', /^(dated?|दिनांक|तारीख|तिथि)$/],
  ['date', /^day$/],
  ['status', /^(attendance|att)(event)?(status|mark|code|type|category)$/],
  ['status', /^(attendance|pa|presentabsent|उपस्थिति(स्थिति)?|हाजिरी|हजेरी|उपस्थिती)$/],
  ['status', /^(status|mark|स्थिति)$/],
  ['status', PRESENT],
];

function recognise(headers: string[]): (AttendanceField | null)[] {
  const ranks = headers.map((header) => {
    const forms = header.length > 100 ? [] : headerForms(header);
    return SPELLINGS.findIndex(([, spelling]) => forms.some((form) => spelling.test(form)));
  });
  // With no column for the date, two days side by side make it a register with a column a day.
  const hasDate = ranks.some((rank) => SPELLINGS[rank]?.[0] === 'date');
  const days = hasDate ? [] : headers.map(isDayHeader);
  const isRegister = days.some((isDay, index) => isDay && days[index + 1]);
  return ROSTER_LAYOUT.recognise(headers).map((number, index) => {
    if (number === 'admissionNo' || number === 'pen' || number === 'name') return number;
    if (isRegister) return days[index] ? 'status' : null;
    const rank = ranks[index] ?? -1;
    const [field = null] = SPELLINGS[rank] ?? [];
    return ranks.some((other) => other < rank && SPELLINGS[other]?.[0] === field) ? null : field;
  });
}

export const ATTENDANCE_LAYOUT: Layout<AttendanceField> = {
  recognise,
  lacks(fields, columns) {
    if (!fields.has('admissionNo') && !fields.has('pen')) return t('the admission number or PEN');
    if (!fields.has('date') && dayColumns(columns).length === 0) return t('the date');
    return fields.has('status') ? null : t('the status');
  },
  isHeading: (text) => ROSTER_LAYOUT.isHeading(text),
};
