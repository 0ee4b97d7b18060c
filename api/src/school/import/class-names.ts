import { type Grade, GRADES } from '#domain/grades';
import { t } from '#domain/language';
import { asciiDigits, Fault, type Reading } from '../../files/values/reading.js';

export interface ClassName {
  grade: Grade;
  section: string | null;
}

const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii'.split(' ');
const WORDS = [
  'first|one|पहली|पहिली|प्रथम|एक',
  'second|two|दूसरी|दुसरी|द्वितीय|दो',
  'third|three|तीसरी|तिसरी|तृतीय|तीन',
  'fourth|four|चौथी|चतुर्थ|चार',
  'fifth|five|पा[ँं]?चवीं?|पंचम|पा[ँं]च',
  'sixth|six|छठी|सहावी|छठवीं?|षष्ठ|छह',
  'seventh|seven|सातवीं?|सप्तम|सात',
  'eighth|eight|आठवीं?|अष्टम|आठ',
  'ninth|nine|नौवीं?|नवीं|नववी|नवम|नौ',
  'tenth|ten|दसवीं?|दहावी|दशम|दस',
  'eleventh|eleven|ग्यारहवीं?|अकरावी|ग्यारह',
  'twelfth|twelve|बारहवीं?|बारावी|बारह',
];
const KG = 'k ?g';
const BALVATIKA = '(?:bal ?[vw]atika|बाल ?वाटिका) ?';
/** In the order of GRADES. The forms with slashes, here spaces, are those of UDISE+. */
const SPELLINGS = [
  `nursery kg pp3|nursery|nur|pre ?${KG}|नर्सरी|${BALVATIKA}(?:1|i)`,
  `lkg kg1 pp2|(?:l|lower|jr|junior) ?${KG}|${KG} ?(?:1|i)|एल ?के ?जी|${BALVATIKA}(?:2|ii)`,
  `ukg kg2 pp1|(?:u|upper|sr|senior) ?${KG}|${KG} ?(?:2|ii)|यू ?के ?जी|${BALVATIKA}(?:3|iii)`,
  `${KG}|kindergarten|के ?जी`,
  ...WORDS.map(
    (words, index) =>
      `(?:0?${index + 1}|${ROMAN[index] ?? ''})(?: ?(?:st|nd|rd|th|वीं?|ली|री|थी))?|${words}`,
  ),
].map((spelling) => new RegExp(`^(?:${spelling})(?: (.+)|([a-h]\\d?))?$`, 'iu'));

const CLASS_WORD = /(?<![\p{L}\p{M}])(?:class|std|standard|grade|कक्षा|इयत्ता)(?![\p{L}\p{M}])/giu;
const SECTION_WORD =
  /(?<![\p{L}\p{M}])(?:section|sec|division|div|वर्ग|सेक्शन|अनुभाग|तुकडी)(?![\p{L}\p{M}])/giu;
const NOT_A_SECTION =
  /^(list|students?|pupils?|roster|register|attendance|marks|names?|roll|session|year|data|details|new|old|final|copy|all|boys|girls|सूची)$/i;

const DAY_OR_TERM =
  /\b((jan|feb|ma[ry]|apr|ju[nl]|aug|sept?|oct|nov|dec)(uary|ruary|ch|il|[ey]|ust|ember|ober)?|term|sheet|shift)\b/i;

function words(text: string): string {
  return text.replace(/[^\p{L}\p{M}\d]+/gu, ' ').trim();
}

function split(text: string): { grade: Grade; rest: string } | null {
  const plain = words(text.replace(CLASS_WORD, ' '));
  for (const [index, spelling] of SPELLINGS.entries()) {
    const [match, grade] = [spelling.exec(plain), GRADES[index]];
    if (match && grade) return { grade, rest: match[1] ?? match[2] ?? '' };
  }
  return null;
}

/** "5/6", "I to V" and "8-2" may be several classes. */
function namesSeveral(rest: string): boolean {
  return /^(\d|(to|and|से|ii+|iv|vi*|ix|xi*)( |$))/i.test(rest);
}

/** Some classes below the first mean different years in different schools, so the office must say. */
function adviceOn(text: string): string {
  const name = words(text.slice(0, 100).replace(CLASS_WORD, ' '));
  if (/^(pre ?(nur|school)|play|pg\b|toddler)/i.test(name)) {
    return t(
      'is below Nursery, the lowest class here. Write Nursery as the class, with a section of its own such as "Play"',
    );
  }
  if (new RegExp(`^(prep|pre ?primary|pp ?(\\d|i)|${BALVATIKA})`, 'iu').test(name)) {
    return t(
      'is not the same year in every school. Replace it with Nursery, LKG, UKG or KG. The year before class 1 is UKG or KG',
    );
  }
  return t('is not a class. Use Nursery, LKG, UKG, KG, or 1 to 12');
}

/** 8, 8th, VIII, Std 8, Class VIII-B, 8B, LKG, कक्षा ८. */
export function readClass(text: string): Reading<ClassName> {
  const found = split(
    asciiDigits(text.slice(0, 100))
      .replace(/^(\d+)\.0+$/, '$1')
      // Excel takes "5 A" for a time of day.
      .replace(/^(\d+):00(:00)? AM$/, '$1 A'),
  );
  if (!found || namesSeveral(found.rest)) {
    return new Fault(adviceOn(text));
  }
  const section = found.rest ? readSection(found.rest) : null;
  return section instanceof Fault ? section : { grade: found.grade, section };
}

export function readSection(text: string): Reading<string> {
  const name = text.replace(SECTION_WORD, ' ').replace(/^(\d+)\.0+$/, '$1');
  const section = words(name);
  if (!section || section.length > 20 || text.startsWith('#')) {
    return new Fault(t('is not a section of up to 20 letters'));
  }
  return section.length <= 2 ? section.toUpperCase() : section;
}

function withoutNoise(title: string): string {
  return asciiDigits(title.slice(0, 200)).replace(/20\d\d ?[-/] ?\d{2,4}|20\d\d|\(\d+\)/g, ' ');
}

/** The class at the start of a text that may go on to other things. */
function leadingClass(text: string): ClassName | null {
  const found = split(text);
  if (!found || namesSeveral(found.rest)) return null;
  const labelled = found.rest.split(SECTION_WORD)[1]?.trim().split(' ')[0];
  const rest = found.rest.split(' ').filter((word) => word && !NOT_A_SECTION.test(word));
  const [next = ''] = rest;
  const isLetter = /^\p{L}\p{M}?\d?$/u.test(next);
  const section = readSection(
    labelled ?? (isLetter ? next : rest.length > 2 ? '' : rest.join(' ')),
  );
  return { grade: found.grade, section: section instanceof Fault ? null : section };
}

/** The class that a line speaks of, as "Student list, Class 5 A, 2026-27" and "VII-C" do. */
export function classInTitle(title: string): ClassName | null {
  const text = withoutNoise(title);
  for (const { index } of text.matchAll(CLASS_WORD)) {
    const found = leadingClass(text.slice(index));
    if (found) return found;
  }
  // With no such word as "Class", "12 Station Road" and "V. Anand" must not pass.
  const bare = text
    .split(' ')
    .filter((word) => !NOT_A_SECTION.test(word))
    .join(' ')
    .trim();
  const isClassAlone = /^(\d+(st|nd|rd|th)?|[IVX]+|[LU]?KG|Nursery|NURSERY)[ (-]*([A-Z]\)?)?$/.test(
    bare,
  );
  return isClassAlone ? leadingClass(bare) : null;
}

/** A sheet's name is short and made to tell classes apart, so "5 Rose" is one. */
export function classOfSheet(name: string): ClassName | null {
  const text = withoutNoise(name);
  return classInTitle(name) ?? (DAY_OR_TERM.test(text) ? null : leadingClass(text));
}
