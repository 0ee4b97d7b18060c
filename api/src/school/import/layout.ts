import { ROSTER_FIELDS, type RosterField } from '#contracts/school/roster-import';
import { t } from '#domain/language';
import { MOST_CONTACTS } from '#domain/school/contacts';
import type { Layout } from '../../files/table/columns.js';
import { classInTitle } from './class-names.js';
import { headerForms } from '../../files/values/headers.js';
import { BUS_SPELLINGS } from './bus-columns.js';
import { shareOutAddresses } from './contact-columns.js';
import { NOTE_FIELDS } from './read-notes.js';

const NO = '(no|num|number|id|code|संख्या|सं|नंबर|नम्बर|नं|क्रमांक|क्र)';
const PUPIL =
  '(students?|pupils?|child|scholar|candidate|learner|छात्र|छात्रा|छात्रछात्रा|विद्यार्थी|बच्चे|विद्यार्थ्याचे|विद्यार्थिनीचे)';
const NAME = '(full|पूर्ण|संपूर्ण)?(names?|नाम|नाव|नांव)';
const PHONE = `(primary|registered|sms)?(mobile|mob|mo|phone|ph|cell|tel|telephone|contact|मोबाइल|मोबाईल|फोन|दूरभाष|दूरध्वनी|भ्रमणध्वनी|संपर्क|सम्पर्क){1,2}${NO}?1?`;
const EMAIL = '(primary|contact)?(e?mail|ईमेल)(id|address|आईडी|पता)?1?';
const OTHER =
  '(alternate|alternative|alt|other|another|secondary|second|additional|home|residence|office|work|वैकल्पिक|अन्य)';
const HOME = `(${PUPIL}|home|residential|residence|current|present|postal|correspondence|वर्तमान)?`;
const EMERGENCY = '(emergency|आपातकालीन)';
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
/** Which of several it is, from 2 to 99. */
const NTH = '([2-9]|[1-9]\\d)';
const ANY_NTH = `(1|${NTH})?`;
/** The guardians after the first are all matched as `guardian2`, and then given their number. */
const ROLES = ['father', 'mother', 'guardian', 'guardian2'] as const;
const WHOSE: Record<(typeof ROLES)[number], string> = {
  father: '(fathers?|पिता|वडिलांच[ाे]|वडील)(guardians?|अभिभावक)?',
  mother: '(mothers?|माता|आई(च[ाे])?)',
  guardian:
    '(local)?(guardians?|parents?|अभिभावक|संरक्षक|पालक|पालकांच[ाे]|मातापिता|fathermother){1,2}1?',
  guardian2: `(guardian|parent|अभिभावक)${NTH}`,
};
/** Words that stand around a note's subject, as in "Any known allergies (please specify)". */
const AROUND =
  '(any|known|other|special|major|past|if|yes|no|yn|please|specify|details?|notes?|remarks?|comments?|info|information|status|type|alerts?|issues?|concerns?|कोई|यदि|हो|संबंधी|सम्बन्धी|विवरण|टिप्पणी|जानकारी|माहिती)';
const noteOn = (subjects: string, further: string): string =>
  `${PUPIL}?${AROUND}{0,3}(${subjects})(${subjects}|${further}|${AROUND}){0,6}\\d?`;
const MEDICAL = noteOn(
  'medical|health|(food|drug)?allerg(y|ies|ic|ens?)|medications?|medicines?|(chronic)?(illness(es)?|ailments?|diseases?)|चिकित्सा|चिकित्सीय|मेडिकल|स्वास्थ्य|एलर्जी|बीमारी|रोग|दवा|वैद्यकीय|आरोग्य|आजार',
  'conditions?|history|problems?|needs|to|स्थिति|समस्या|इतिहास',
);
const CUSTODY = noteOn(
  '(legal|child)?custody|(court|restraining|protection)orders?|(donot|dont|notto|never)(be)?(released?|hand(ed)?over)|(pickup|collection|release)restrictions?|not(allowed|authori[sz]ed|permitted)to(pickup|collect)|barred|अभिरक्षा|कस्टडी|ताबा|(न्यायालय|अदालत|अदालती|कोर्ट)(आदेश|ऑर्डर)|(किसे|इन्हें)(न|नहीं)सौंपें',
  'arrangements?|restrictions?|orders?|with|to|child|persons?|adults?',
);
const ANYONES = `(${Object.values(WHOSE).join('|')})?`;

/** Matched against a header's letters and digits. Of two columns for one field, the earlier entry wins. */
const SPELLINGS: [RosterField, string][] = [
  ['admissionNo', `${PUPIL}?(admission|admn|adm|प्रवेश)${NO}?`],
  [
    'admissionNo',
    `(scholar|gr|generalregister|scholarregister|स्कॉलर|एसआर|जनरलरजिस्टर|जीआर|दाखल)${NO}`,
  ],
  ['admissionNo', `${PUPIL}?(enroll?ment|registration|regn?|नामांकन|पंजीकरण|पंजीयन)${NO}`],
  ['admissionNo', `${PUPIL}(unique)?${NO}`],
  ['pen', `${PUPIL}?(udise)?(pen|permanenteducation|पेन)${NO}?`],
  ['name', `${PUPIL}${NAME}|${NAME}${PUPIL}`],
  ['name', NAME],
  ['name', PUPIL],
  ['firstName', `${PUPIL}?(firstname|givenname|प्रथमनाम|पहलानाम)`],
  ['middleName', `${PUPIL}?(middlename|मध्यनाम)`],
  ['lastName', `${PUPIL}?(lastname|(last)?surname|familyname|उपनाम|आडनाव|अंतिमनाम)`],
  [
    'class',
    '(current|present)?(class|std|standard|कक्षा|इयत्ता)(name)?(sec|section|div|division|वर्ग|सेक्शन|तुकडी)?',
  ],
  ['class', '(current)?grade(level|name|sec|section)?'],
  ['section', '(current)?(section|sec|division|div|सेक्शन|अनुभाग|तुकडी)(name)?'],
  ['section', 'वर्ग'],
  ['rollNo', `(class)?(roll|रोल)${NO}?|rno|अनुक्रमांक|हजेरी${NO}`],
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
  ['address', `${HOME}(address|addr|पता|पत्ता)(line)?1?`],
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
  ['medicalNote', MEDICAL],
  ['custodyNote', CUSTODY],
  ['shift', '(school|class)?(shift|पाली|शिफ्ट)(name|नाम)?'],
  ...BUS_SPELLINGS,
  ...ROLES.flatMap((role): [RosterField, string][] => [
    [`${role}Name`, `${WHOSE[role]}(${NAME})?|${NAME}${WHOSE[role]}`],
    [`${role}Phone`, `${WHOSE[role]}${PHONE}|${PHONE}${WHOSE[role]}`],
    [`${role}Email`, `${WHOSE[role]}${EMAIL}|${EMAIL}${WHOSE[role]}`],
  ]),
  ['guardianName', `(guardian|parent)s?${NAME}1`],
  ['guardian2Name', `(guardian|parent)s?${NAME}${NTH}`],
  ['phone', PHONE],
  ['phone', `whatsapp${NO}?`],
  [
    'phone2',
    `${ANYONES}(${OTHER}${ANYONES}(${PHONE}|${NO})${NTH}?|${PHONE}${NTH}${NO}?|whatsapp${NO}?|landline${NO}?)`,
  ],
  ['email', EMAIL],
  ['email2', `${ANYONES}(${OTHER}${EMAIL}${NTH}?|${EMAIL}${NTH})`],
  [
    'emergencyName',
    `${EMERGENCY}(contact|संपर्क)?${ANY_NTH}(person${ANY_NTH}(${NAME})?|${NAME}${ANY_NTH})|${NAME}${EMERGENCY}contact${ANY_NTH}`,
  ],
  [
    'emergencyPhone',
    `${OTHER}?${EMERGENCY}(contact(person)?)?${ANY_NTH}${OTHER}?(${PHONE}|${NO})${ANY_NTH}`,
  ],
];
const PATTERNS = SPELLINGS.map(([field, spelling]) => ({
  field,
  pattern: new RegExp(`^(${spelling})$`),
}));

interface Meaning {
  field: RosterField | null;
  /** The header's entry in the list, or -1. */
  rank: number;
  /** The number in a header such as "Guardian 3 Name" or "Mobile 2", and otherwise 1. */
  nth: number;
  key: string;
}

const UNKNOWN: Meaning = { field: null, rank: -1, nth: 1, key: '' };
const ORDINAL = new RegExp(
  `(${ORDINALS.join('|')}|\\d+(?:st|nd|rd|th))(guardian|parent|emergency(?:contact)?)`,
);

/** "thirdguardian" and "3rdguardian" are "guardian3". */
function withDigits(key: string): string {
  return key.replace(
    ORDINAL,
    (_, nth: string, who: string) => `${who}${ORDINALS.indexOf(nth) + 1 || parseInt(nth)}`,
  );
}

function meaningOf(header: string): Meaning {
  if (header === '' || header.length > 100) return UNKNOWN;
  // "S.R. No." is the scholar register, but "Sr. No." only counts rows.
  if (/^s\. ?r\.? ?(no|number)/i.test(header)) return meaningOf('Scholar No');
  const keys = headerForms(header).map(withDigits);
  for (const [rank, { field, pattern }] of PATTERNS.entries()) {
    const key = keys.find((each) => pattern.test(each));
    if (key === undefined) continue;
    const nth = Number(/\d+/.exec(key)?.[0] ?? 1);
    const numbered =
      nth > 1
        ? field.replace(/^(guardian|emergency)2?/, (_, who: string) => `${who}${nth}`)
        : field;
    return { field: ROSTER_FIELDS.find((each) => each === numbered) ?? null, rank, nth, key };
  }
  return UNKNOWN;
}

/** Whether it is the header of a contact past a pupil's limit, such as "Guardian 11 Name". */
export function isPastLimit(header: string): boolean {
  const { field, nth } = meaningOf(header);
  return field === null && nth > MOST_CONTACTS;
}

/** The guardian whom a further column names, such as `guardian2` for "Guardian 2 Other Mobile". */
export function ownerIn(header: string): string | undefined {
  const key = withDigits(headerForms(header)[0] ?? '');
  return /father|mother|(guardian|parent)[2-9]|(guardian|parent)10|guardian/
    .exec(key)?.[0]
    .replace('parent', 'guardian');
}

function recognise(headers: string[]): (RosterField | null)[] {
  const found = headers.map(meaningOf);
  const best = new Map<RosterField | null, number>();
  for (const { field, rank } of found) best.set(field, Math.min(best.get(field) ?? Infinity, rank));
  const fields = found.map(({ field, rank }) =>
    best.get(field) === rank || field === 'phone' ? field : null,
  );
  const free = (name: string): RosterField | undefined =>
    ROSTER_FIELDS.find((field) => field === name && !fields.includes(field));

  for (const [index, { field, nth, key }] of found.entries()) {
    // Beside a column for the number, "Emergency Contact" is the person.
    if (/^emergencycontact\d*$/.test(key) && fields.filter((each) => each === field).length > 1)
      fields[index] = free(field?.replace('Phone', 'Name') ?? '') ?? field;
    // Beside "Guardian Name 2", "Guardian Mobile 2" is that guardian's.
    if (
      /^(guardian|parent)\D+\d+$/.test(key) &&
      fields.some((each) => each === `guardian${nth}Name`)
    ) {
      if (field === 'phone2') fields[index] = free(`guardian${nth}Phone`) ?? field;
      if (field === 'email2') fields[index] = free(`guardian${nth}Email`) ?? field;
    }
  }
  return shareOutAddresses(fields, headers);
}

export const ROSTER_LAYOUT: Layout<RosterField> = {
  recognise,
  repeats: NOTE_FIELDS,
  lacks: (fields) => (fields.has('name') || fields.has('firstName') ? null : t("the pupil's name")),
  isHeading: (text) => !/^\d+\.?$/.test(text) && classInTitle(text) !== null,
};
