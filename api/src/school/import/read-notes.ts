import { t } from '#domain/language';

import type { Cells } from '../../files/table/cells.js';
import type { RosterField } from '#contracts/school/roster-import';
import { Fault } from '../../files/values/reading.js';
import { readText } from '../../files/values/text.js';

export const NOTE_FIELDS = ['medicalNote', 'custodyNote'] as const;
export type NoteField = (typeof NOTE_FIELDS)[number];

/** One column's part of a note. The label is its header, which "Yes" or a bare name needs. */
export interface NotePart {
  label: string | null;
  text: string;
}

/** The export's headers. In a file's only such column a cell is the whole note, with a mark between its lines. */
const WHOLE_NOTE = /^(medical|custody) notes?$/i;
export const LINE_MARK = ' | ';

const NOTHING =
  /^(nil+|none|nothing|no|n|na|not (any|known|required)|no (issues?|problems?)|false|0|(कोई |कुछ |लागू )?नहीं?|(काही )?नाही|निरंक|शून्य)[.।]?$/i;
const HEALTHY =
  /^(nkd?a|no (known )?(allerg(y|ies)|(medical |health )?(conditions?|issues?|problems?|history))|normal|healthy|fit|good|ok|सामान्य|स्वस्थ|ठीक)[.।]?$/i;
/** The usual case, but only in a column that says who has the child, and not who must not. */
const WITH_BOTH = /^(custody( (status|type|with))?|अभिरक्षा): (both( parents)?|parents|दोनों)$/i;

export function readNotes(cells: Cells<RosterField>): Record<NoteField, NotePart[]> {
  return {
    medicalNote: readParts(cells, 'medicalNote'),
    custodyNote: readParts(cells, 'custodyNote'),
  };
}

function readParts(cells: Cells<RosterField>, field: NoteField): NotePart[] {
  return cells.each(field).flatMap(({ header, text, isOnly, warn }): NotePart[] => {
    const saysNothing =
      field === 'medicalNote' ? HEALTHY.test(text) : WITH_BOTH.test(`${header}: ${text}`);
    if (saysNothing || NOTHING.test(text)) return [];
    // A damaged note is still a reason to ask, so it is kept.
    const read = readText(text, Infinity);
    if (read instanceof Fault)
      warn(t("This note {{cause}}. Please check it on the pupil's page.", { cause: read.cause }));
    return isOnly && WHOLE_NOTE.test(header)
      ? [{ label: null, text: text.replaceAll(LINE_MARK, '\n') }]
      : [{ label: header, text }];
  });
}
