import type { RosterField } from '#contracts/roster';
import type { Layout } from '../table/columns.js';
import { classInTitle } from '../values/classes.js';
import { headerForms } from '../values/headers.js';

export const ROLES = [
  'father',
  'mother',
  'guardian',
  'guardian2',
  'guardian3',
  'guardian4',
] as const;
export type Role = (typeof ROLES)[number];

const NO = '(no|num|number|id|code|संख्या|सं|नंबर|नम्बर|नं|क्रमांक)';
const PUPIL =
  '(students?|pupils?|child|scholar|candidate|learner|छात्र|छात्रा|छात्रछात्रा|विद्यार्थी|बच्चे)';
const NAME = '(full)?(names?|नाम)';
const PHONE = `(primary|registered|sms)?(mobile|mob|mo|phone|ph|cell|tel|telephone|contact|मोबाइल|मोबाईल|फोन|दूरभाष|संपर्क|सम्पर्क){1,2}${NO}?1?`;
const EMAIL = '(primary|contact)?(e?mail|ईमेल)(id|address|आईडी|पता)?1?';
const WHOSE: Record<Role, string> = {
  father: '(fathers?|पिता)(guardians?|अभिभावक)?',
  mother: '(mothers?|माता)',
  guardian: '(local)?(guardians?|parents?|अभिभावक|संरक्षक|पालक|मातापिता|fathermother){1,2}1?',
  guardian2: '((guardian|parent)2|second(guardian|parent))',
  guardian3: '(guardian3|thirdguardian)',
  guardian4: '(guardian4|fourthguardian)',
};

/** Matched against a header's letters and digits. Of two columns for one field, the earlier entry wins. */
const SPELLINGS: [RosterField, string][] = [
  ['admissionNo', `${PUPIL}?(admission|admn|adm|प्रवेश)${NO}?`],
  ['admissionNo', `(scholar|gr|generalregister|scholarregister|स्कॉलर|एसआर)${NO}`],
  ['admissionNo', `${PUPIL}?(enroll?ment|registration|regn?|नामांकन|पंजीकरण|पंजीयन)${NO}`],
  ['admissionNo', `${PUPIL}(unique)?${NO}`],
  ['pen', `${PUPIL}?(udise)?(pen|permanenteducation|पेन)${NO}?`],
  ['name', `${PUPIL}${NAME}|${NAME}${PUPIL}`],
  ['name', NAME],
  ['name', PUPIL],
  ['firstName', `${PUPIL}?(firstname|givenname|प्रथमनाम|पहलानाम)`],
  ['middleName', `${PUPIL}?(middlename|मध्यनाम)`],
  ['lastName', `${PUPIL}?(lastname|(last)?surname|familyname|उपनाम|अंतिमनाम)`],
  [
    'class',
    '(current|present)?(class|std|standard|कक्षा)(name)?(sec|section|div|division|वर्ग|सेक्शन)?',
  ],
  ['class', '(current)?grade(level|name|sec|section)?'],
  ['section', '(current)?(section|sec|division|div|सेक्शन|अनुभाग)(name)?'],
  ['section', 'वर्ग'],
  ['rollNo', `(class)?(roll|रोल)${NO}?|rno|अनुक्रमांक`],
  ['dateOfBirth', `${PUPIL}?(dob|datebirth|birthdate|birthday|जन्म(तिथि|दिनांक|तारीख))`],
  [
    'admissionDate',
    'do[aj]|date(admission|adm|joining)|(admission|admn|adm|joining)date|(joined|admitted)on|प्रवेश(तिथि|दिनांक)',
  ],
  [
    'address',
    `(${PUPIL}|home|residential|residence|current|present|postal|correspondence|वर्तमान)?(address|पता)`,
  ],
  ['address', 'permanentaddress|स्थायीपता'],
  ...ROLES.flatMap((role): [RosterField, string][] => [
    [`${role}Name`, `${WHOSE[role]}(${NAME})?|${NAME}${WHOSE[role]}`],
    [`${role}Phone`, `${WHOSE[role]}${PHONE}|${PHONE}${WHOSE[role]}`],
    [`${role}Email`, `${WHOSE[role]}${EMAIL}|${EMAIL}${WHOSE[role]}`],
  ]),
  ['phone', PHONE],
  ['phone', `whatsapp${NO}?`],
  ['email', EMAIL],
];
const PATTERNS = SPELLINGS.map(([field, spelling]) => ({
  field,
  pattern: new RegExp(`^(${spelling})$`),
}));

/** The header's entry in the list, or -1. */
function rankOf(header: string): number {
  if (header === '' || header.length > 100) return -1;
  // "S.R. No." is the scholar register, but "Sr. No." only counts rows.
  if (/^s\. ?r\.? ?(no|number)/i.test(header)) return rankOf('Scholar No');
  const keys = headerForms(header);
  return PATTERNS.findIndex(({ pattern }) => keys.some((key) => pattern.test(key)));
}

function recognise(headers: string[]): (RosterField | null)[] {
  const ranks = headers.map(rankOf);
  const found = ranks.map((rank) => PATTERNS[rank]?.field ?? null);
  const best = new Map<RosterField | null, number>();
  for (const [index, field] of found.entries()) {
    best.set(field, Math.min(best.get(field) ?? Infinity, ranks[index] ?? -1));
  }
  const fields = found.map((field, index) => (best.get(field) === ranks[index] ? field : null));

  // In "Father, Mobile, Mother, Mobile" each number belongs to the name before it.
  const repeated = (field: RosterField): boolean =>
    fields.indexOf(field) !== fields.lastIndexOf(field);
  let owner: Role | undefined;
  return fields.map((field): RosterField | null => {
    owner = ROLES.find((role) => field === `${role}Name`) ?? owner;
    if (owner && field === 'phone' && repeated(field)) return `${owner}Phone`;
    if (owner && field === 'email' && repeated(field)) return `${owner}Email`;
    return field;
  });
}

export const ROSTER_LAYOUT: Layout<RosterField> = {
  recognise,
  lacks: (fields) => (fields.has('name') || fields.has('firstName') ? null : "the pupil's name"),
  isHeading: (text) => !/^\d+\.?$/.test(text) && classInTitle(text) !== null,
};
