import type { RosterField } from '#contracts/school/roster-import';
import type { Grade } from '#domain/grades';
import { t } from '#domain/language';
import { quoted } from '../../files/notes.js';
import type { Cells } from '../../files/table/cells.js';
import type { Table } from '../../files/table/find-tables.js';
import type { Sheet } from '../../files/table/sheet.js';
import {
  type ClassName,
  classInTitle,
  classOfSheet,
  readClass,
  readSection,
} from './class-names.js';
import { Fault } from '../../files/values/reading.js';

export interface PartialClass {
  grade: Grade | null;
  section: string | null;
}

type Titled = ClassName | Fault | null;

function clash(a: string | null, b: string | null): boolean {
  return a !== null && b !== null && a.toLowerCase() !== b.toLowerCase();
}

/** Follows a file from table to table. A heading holds until the next, or the end of its sheet. */
export class TitledClasses {
  private sheet?: Sheet;
  private current: Titled = null;

  next({ sheet, titles }: Table<RosterField>): Titled {
    const title = titles.map(classInTitle).findLast(Boolean) ?? null;
    if (sheet === this.sheet) return (this.current = title ?? this.current);

    this.sheet = sheet;
    const tab = classOfSheet(sheet.name ?? '');
    if (!title || !tab) return (this.current = title ?? tab);
    // A sheet is often a copy of the one before, with only one of the two changed.
    return (this.current =
      title.grade !== tab.grade || clash(title.section, tab.section)
        ? new Fault(t("The sheet's name and its title give different classes"))
        : { grade: title.grade, section: title.section ?? tab.section });
  }
}

/** The row's own cells come first, then the title or the sheet's name, then the form. */
export function readClassOf(
  cells: Cells<RosterField>,
  titled: Titled,
  fallback: PartialClass,
): PartialClass {
  const own = cells.strict('class', readClass);
  // Some offices write the whole class in the section column.
  const whole = readClass(cells.text('section'));
  const inSection = whole instanceof Fault || !whole.section ? null : whole;
  let section = inSection?.section ?? cells.strict('section', readSection);

  const isStream = (own?.section?.length ?? 0) > 2;
  if (
    own?.section &&
    section &&
    isStream &&
    !own.section.toLowerCase().endsWith(section.toLowerCase())
  ) {
    section = `${own.section} ${section}`;
    if (section.length > 20)
      cells.error(
        'section',
        t('{{section}} is longer than 20 characters', { section: quoted(section) }),
      );
  } else if (own && isStream) {
    section = own.section;
  } else if (own && (clash(own.section, section) || clash(own.grade, inSection?.grade ?? null))) {
    cells.error(
      'section',
      t('{{section}} does not agree with {{className}}', {
        section: quoted(cells.text('section')),
        className: quoted(cells.text('class')),
      }),
    );
  }

  const title = titled instanceof Fault ? null : titled;
  if (titled instanceof Fault && !cells.text('class')) cells.error('class', titled.cause);
  const grade = own?.grade ?? inSection?.grade ?? title?.grade ?? fallback.grade;
  const titleSection = title?.grade === grade ? title.section : null;
  return { grade, section: section ?? own?.section ?? titleSection ?? fallback.section };
}
