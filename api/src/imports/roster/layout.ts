import type { RosterField } from '#contracts/roster-import';
import { t } from '#domain/language';
import type { Layout } from '../table/columns.js';
import { classInTitle } from '../values/classes.js';
import { headerForms } from '../values/headers.js';
import { type Role, ROLES, shareOutPhones } from './contact-columns.js';

const NO = '(no|num|number|id|code|संख्या|सं|नंबर|नम्बर|नं|क्रमांक)';
const PUPIL =
  '(students?|pupils?|child|scholar|candidate|learner|छात्र|छात्रा|छात्रछात्रा|विद्यार्थी|बच्चे)';
const NAME = '(full)?(names?|नाम)';
const PHONE = `(primary|registered|sms)?(mobile|mob|mo|phone|ph|cell|tel|telephone|contact|मोबाइल|मोबाईल|फोन|दूरभाष|संपर्क|सम्पर्क){1,2}${NO}?1?`;
const EMAIL = '(primary|contact)?(e?mail|ईमेल)(id|address|आईडी|पता)?1?';
const OTHER =
  '(alternate|alternative|alt|other|another|secondary|second|additional|home|residence|office|work|वैकल्पिक|अन्य)';
const HOME = `(${PUPIL}|home|residential|residence|current|present|postal|correspondence|वर्तमान)?`;
const EMERGENCY = '(emergency|आपातकालीन)';
const WHOSE: Record<Role, string> = {
  father: '(fathers?|पिता)(guardians?|अभिभावक)?',
  mother: '(mothers?|माता)',
  guardian: '(local)?(guardians?|parents?|अभिभावक|संरक्षक|पालक|मातापिता|fathermother){1,2}1?',
  guardian2: '((guardian|parent)2|second(guardian|parent))',
  guardian3: '(guardian3|thirdguardian)',
  guardian4: '(guardian4|fourthguardian)',
};
const ANYONES = `(${Object.values(WHOSE).join('|')})?`;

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
  ['status', `(${PUPIL}|current|enroll?ment|admission)?(status|स्थिति)`],
  [
    'leavingDate',
    'dol|date(leaving|withdrawal)(school)?|(school)?(leaving|withdrawal|left)date|lefton|(विद्यालय)?छोडने(तिथि|दिनांक)',
  ],
  ['address', `${HOME}(address|addr|पता)(line)?1?`],
  ['address', 'permanentaddress(line)?1?|स्थायीपता'],
  ['address', 'street(address)?'],
  ['address2', `${HOME}(address|addr|पता)(line)?2`],
  ['address2', 'locality|area|मोहल्ला'],
  ['address3', `${HOME}(address|addr|पता)(line)?3|landmark`],
  ['city', `${HOME}(city|town|village|शहर|ग्राम|गाँव|गांव){1,3}`],
  ['district', `${HOME}(district|distt?|जिला)`],
  ['state', `${HOME}(state|राज्य)`],
  // A bare "PIN" may be a password.
  ['pinCode', `${HOME}((pin|postal|post|zip)code|पिनकोड)`],
  ...ROLES.flatMap((role): [RosterField, string][] => [
    [`${role}Name`, `${WHOSE[role]}(${NAME})?|${NAME}${WHOSE[role]}`],
    [`${role}Phone`, `${WHOSE[role]}${PHONE}|${PHONE}${WHOSE[role]}`],
    [`${role}Email`, `${WHOSE[role]}${EMAIL}|${EMAIL}${WHOSE[role]}`],
  ]),
  ['phone', PHONE],
  ['phone', `whatsapp${NO}?`],
  [
    'phone2',
    `${ANYONES}(${OTHER}${ANYONES}(${PHONE}|${NO})[2-4]?|${PHONE}[2-4]${NO}?|whatsapp${NO}?|landline${NO}?)`,
  ],
  ['email', EMAIL],
  ['email2', `${ANYONES}(${OTHER}${EMAIL}|${EMAIL}2)`],
  [
    'emergencyName',
    `${EMERGENCY}(contact|संपर्क)?(person(${NAME})?|${NAME})|${NAME}${EMERGENCY}contact`,
  ],
  ['emergencyPhone', `${EMERGENCY}(contact(person)?)?(${PHONE}|${NO})[2-4]?`],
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
  const fields = found.map((field, index) =>
    best.get(field) === ranks[index] || field === 'phone' ? field : null,
  );
  // Beside a column for the number, "Emergency Contact" is the person.
  const bare = headers.findIndex((header) => /^emergency\W*contact$/i.test(header));
  const emergency = fields.filter((field) => field?.startsWith('emergency'));
  if (bare >= 0 && emergency.length > 1 && !emergency.includes('emergencyName')) {
    fields[bare] = 'emergencyName';
  }
  return shareOutPhones(fields, headers);
}

export const ROSTER_LAYOUT: Layout<RosterField> = {
  recognise,
  lacks: (fields) => (fields.has('name') || fields.has('firstName') ? null : t("the pupil's name")),
  isHeading: (text) => !/^\d+\.?$/.test(text) && classInTitle(text) !== null,
};
