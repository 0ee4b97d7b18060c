import { asciiDigits } from '../../files/values/reading.js';
import type { Paper } from './paper.js';

/** Whether a text names the paper's own subject, exam or term, or another. Null if it names none. */
export type Verdict = 'own' | 'other' | null;

export interface Mentions {
  subject: Verdict;
  exam: Verdict;
  term: Verdict;
  /** The other words. */
  rest: string[];
}

export const SAME_SUBJECT = [
  /^(maths?|mathematics|गणित)$/,
  /^(eng|english|अंग्रेजी)$/,
  /^(hin|hindi|हिंदी|हिन्दी)$/,
  /^(sci|science|विज्ञान)$/,
  /^(sst|ssc|so?c?sci|social(science|studies)|सामाजिक(विज्ञान|अध्ययन))$/,
  /^(evs|environmental(science|studies)|पर्यावरण(अध्ययन)?)$/,
  /^(skt|sanskrit|संस्कृत)$/,
  /^(phy|physics|भौतिकी)$/,
  /^(chem|chemistry|रसायन(विज्ञान)?)$/,
  /^(bio|biology|जीवविज्ञान)$/,
  /^(history|इतिहास)$/,
  /^(geography|भूगोल)$/,
  /^(economics|अर्थशास्त्र)$/,
  /^(computers?|computerscience)$/,
];

/** The usual kinds of exam, each with its spellings and perhaps a number. */
const EXAM_KINDS = [
  'unit test|ut|इकाई परीक्षा',
  'periodic (?:test|assessment)|(?:pt|pa)(?= \\d )',
  'half ?yearly|hy|mid ?term|अर्ध ?वार्षिक|अर्द्ध ?वार्षिक',
  'annual|final(?= exam)|वार्षिक',
  'quarterly|त्रैमासिक',
  'pre ?boards?',
  'formative assessment|fa(?= \\d )',
  'summative assessment|sa(?= \\d )',
  'class test',
  'monthly test',
].map((spellings) => new RegExp(` (?:${spellings})(?: (\\d))? `, 'u'));

const TERM = / (?:(?:term|semester) (\d)|(\d) (?:term|semester)) /;
const NUMBERS = ['i|first|1st', 'ii|second|2nd', 'iii|third|3rd', 'iv|fourth|4th'].map(
  (spellings) => new RegExp(`\\b(?:${spellings})\\b`, 'g'),
);
const LONGEST_SUBJECT = 6;

/** Lower-case words and numbers, with a space at each end: "UT-II" is " ut 2 ". */
function spaced(text: string): string {
  const plain = asciiDigits(text.slice(0, 300).normalize('NFC'))
    .toLowerCase()
    .replaceAll('\u093c', '');
  const numbered = NUMBERS.reduce((done, each, index) => done.replace(each, `${index + 1}`), plain);
  const words = numbered.match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
  return ` ${words.filter((word) => !/^(of|the|and)$/.test(word)).join(' ')} `;
}

const squeezed = (text: string): string => spaced(text).replaceAll(' ', '');

function kindIn(line: string): { kind: RegExp; number?: string } | undefined {
  const kind = EXAM_KINDS.find((each) => each.test(line));
  return kind && { kind, number: kind.exec(line)?.[1] };
}

function termIn(line: string): string | undefined {
  const [, after, before] = TERM.exec(line) ?? [];
  return after ?? before;
}

/** Gives the function that reads a header, a title or a cell against one paper. */
export function mentionReader(paper: Paper): (text: string) => Mentions {
  const [ownName, ownTerm] = [spaced(paper.name), spaced(paper.term)];
  const ownKind = kindIn(ownName);
  const names = paper.examNames
    .map(spaced)
    .filter((name) => name === ownName || (name !== ownTerm && !/^ (test|exam)? $/.test(name)))
    .sort((a, b) => b.length - a.length);
  const ownSubject = squeezed(paper.subject);
  const ownSpellings = SAME_SUBJECT.find((each) => each.test(ownSubject));
  const ownWords = spaced(paper.subject).split(' ');
  const subjects = new Set(paper.subjects.map(squeezed));

  function examIn(line: string): [Verdict, string] {
    const name = names.find((each) => line.includes(each));
    if (name === ownName) return ['own', line.replace(name, ' ')];
    const found = kindIn(line);
    // "Unit Test" may stand for Unit Test 1, unless the class has an exam of just that name.
    const isOwn =
      found &&
      found.kind === ownKind?.kind &&
      (name
        ? found.number && found.number === ownKind.number
        : !found.number || !ownKind.number || found.number === ownKind.number);
    if (found) return [isOwn ? 'own' : 'other', line.replace(found.kind, ' ')];
    return name ? ['other', line.replace(name, ' ')] : [null, line];
  }

  function subjectOf(word: string): Verdict {
    if (word === ownSubject || ownSpellings?.test(word)) return 'own';
    const isKnown = subjects.has(word) || SAME_SUBJECT.some((each) => each.test(word));
    return isKnown && !ownWords.includes(word) ? 'other' : null;
  }

  return (text) => {
    const whole = spaced(text);
    const [exam, line] = examIn(whole);
    const [number, ownNumber] = [termIn(whole), termIn(ownTerm)];
    const isOwnTerm = whole.includes(ownTerm) || (number && number === ownNumber);
    const otherTerm = number && ownNumber ? 'other' : null;

    const words = line.replace(TERM, ' ').split(' ').filter(Boolean);
    const rest = [];
    const verdicts = new Set<Verdict>();
    while (words.length > 0) {
      // The longest name first, so that Social Science is not taken for Science.
      let length = Math.min(LONGEST_SUBJECT, words.length);
      while (length > 0 && !subjectOf(words.slice(0, length).join(''))) length -= 1;
      if (length > 0) verdicts.add(subjectOf(words.splice(0, length).join('')));
      else rest.push(...words.splice(0, 1));
    }
    const subject = verdicts.has('own') ? 'own' : ([...verdicts][0] ?? null);
    return { subject, exam, term: isOwnTerm ? 'own' : otherTerm, rest };
  };
}
