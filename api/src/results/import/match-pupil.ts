import type { GridRow, MarksField } from '#contracts/results/exams';
import { t } from '#domain/language';
import { nameFits, nameKey } from '#domain/names';
import { quoted } from '../../files/notes.js';
import type { Cells } from '../../files/table/cells.js';
import { readIdentifier, withoutZeros } from '../../files/values/text.js';

export type Candidate = GridRow & { pen: string | null };

const NUMBERS = ['admissionNo', 'pen', 'rollNo'] as const;
/** The surest first. */
const CLUES = [...NUMBERS, 'name'] as const;
type Clue = (typeof CLUES)[number];
type Clues = Record<Clue, string | null>;

interface Doubt {
  field: Clue | null;
  message: string;
}

export function readClues(cells: Cells<MarksField>): Clues {
  const [admissionNo = null, pen = null, rollNo = null] = NUMBERS.map((field) =>
    cells.strict(field, readIdentifier),
  );
  const parts = (['firstName', 'middleName', 'lastName'] as const).map((part) => cells.text(part));
  const name = cells.text('name') || parts.filter(Boolean).join(' ');
  return { admissionNo, pen, rollNo, name: name || null };
}

/** "Rao, Asha" is Asha Rao, and 0042 is 42. */
function keyOf(clue: Clue, value: string): string {
  return clue === 'name'
    ? nameKey(value).split(' ').sort().join(' ')
    : withoutZeros(value.toLowerCase());
}

/** Finds the one pupil whom a row's clues agree on, or says why there is none. */
export function pupilMatcher(pupils: Candidate[]): (clues: Clues) => Candidate | Doubt {
  const indexes = new Map(
    CLUES.map((clue) => [clue, Map.groupBy(pupils, (pupil) => keyOf(clue, pupil[clue] ?? ''))]),
  );

  return (clues) => {
    const given = CLUES.flatMap((clue) => {
      const value = clues[clue];
      return value ? { clue, value, fits: indexes.get(clue)?.get(keyOf(clue, value)) ?? [] } : [];
    });
    const [first] = given;
    if (!first) return { field: null, message: t('This row does not say whose marks these are') };
    const unknown = ({ clue, value }: typeof first): Doubt => ({
      field: clue,
      message: t("{{value}} matches no pupil of this class on the exam's date", {
        value: quoted(value),
      }),
    });
    const lead = given.find(({ fits }) => fits.length > 0);
    if (!lead) return unknown(first);

    let found = lead.fits;
    const exact = found.filter((pupil) => pupil[lead.clue] === lead.value);
    if (lead.clue !== 'name' && exact.length > 0) found = exact;
    for (const { fits } of given) {
      const both = found.filter((pupil) => fits.includes(pupil));
      if (both.length > 0) found = both;
    }
    const [pupil, another] = found;
    if (!pupil || another) {
      const message = t('{{value}} fits more than one pupil. Please add their admission numbers.', {
        value: quoted(lead.value),
      });
      return { field: lead.clue, message };
    }

    for (const each of given.filter(({ clue, fits }) => pupil[clue] && !fits.includes(pupil))) {
      const { clue, value, fits } = each;
      if (CLUES.indexOf(clue) < CLUES.indexOf(lead.clue)) return unknown(each);
      // Classes are renumbered, and names are spelt in many ways, so a surer clue outweighs those.
      if (clue === 'rollNo') continue;
      const isSpelling = lead.clue !== 'rollNo' || sharesAWord(value, pupil.name);
      if (clue === 'name' && fits.length === 0 && isSpelling) continue;
      const values = { lead: quoted(lead.value), name: pupil.name, value: quoted(value) };
      return {
        field: clue,
        message: t('{{lead}} is {{name}}, but the row also says {{value}}', values),
      };
    }
    return pupil;
  };
}

function sharesAWord(written: string, name: string): boolean {
  const words = nameKey(name).split(' ');
  return nameKey(written)
    .split(' ')
    .some((word) => word.length > 1 && words.includes(word));
}

export function isNameOf(written: string, { name }: Candidate): boolean {
  return keyOf('name', written) === keyOf('name', name) || nameFits(written, name);
}
