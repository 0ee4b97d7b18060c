import { t, translated } from '#domain/language';
import { parseStatus, type Status } from '#domain/marks';
import { Fault, type Reading } from '../../files/values/reading.js';

/** Matched against a cell's letters alone, so "Half day", "half-day" and "H.D." need no entries. */
const SPELLINGS: [Status, RegExp][] = [
  ['present', /^(pr|pres|attended|inattendance|उपस्थित|उप|उ|हाजिर|हजर)$/],
  [
    'absent',
    /^(abs?|((un)?(excused|authori[sz]ed))?absen(t|ce)|absent(un)?excused|अनुपस्थित|अनु|अ|गैरहाजिर|गैरहजर)$/,
  ],
  ['late', /^(lt|tardy|late(comer|arrival)|देर(से)?|विल(ं|म्)ब)$/],
  ['half-day', /^(half(day)?|halfdayleave|partial|आधादिन|अर्धदिवस)$/],
  ['leave', /^(lv|[cms]l|(on|sick|medical|casual|approved)leave)$/],
  ['on-duty', /^(od|onduty|duty|ड्यूटी(पर)?)$/],
  ['holiday', /^((public|school)holiday|सार्वजनिकअवकाश)$/],
];

/** These would count for a pupil in one school, and against them in the next. */
const AMBIGUOUS: [RegExp, string][] = [
  [/^l$/, t('may mean Late or Leave')],
  [/^(अवकाश|छुट्टी)$/, t('may mean Leave or Holiday')],
];

export function readStatus(text: string): Reading<Status> {
  const word = text.toLowerCase().replace(/[\s._()/-]|\u093c/g, '');
  if (/^(1\/2|½)( day)?$/i.test(text)) return 'half-day';
  const status = parseStatus(word) ?? SPELLINGS.find(([, spelling]) => spelling.test(word))?.[0];
  if (status) return status;
  const [, doubt] = AMBIGUOUS.find(([spelling]) => spelling.test(word)) ?? [];
  return new Fault(
    doubt
      ? t('{{doubt}}. Please write the one that is meant', { doubt: translated(doubt) })
      : t('is not a status. Use Present, Absent, Late, Half day, Leave, On duty or Holiday'),
  );
}

/** Under the header "Present", a yes or a no is a status too. Under any other it could be either. */
export function readPresence(text: string): Reading<Status> {
  if (/^(y(es)?|true|1(\.0+)?|हा[ँं]|[✓✔])$/i.test(text)) return 'present';
  return /^(no?|false|0(\.0+)?|नहीं)$/i.test(text) ? 'absent' : readStatus(text);
}
