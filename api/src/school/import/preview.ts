import type { ImportPreview, ImportResult, RosterField } from '#contracts/school/roster-import';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { byBusName } from '#domain/school/buses';
import { MOBILE } from '#core/messages/delivery/routes';
import type { Notes } from '../../files/notes.js';
import { listColumns } from '../../files/table/columns.js';
import type { Table } from '../../files/table/find-tables.js';
import type { Entry, Plan } from './plan.js';
import { listed, type Pupil, type StoredClass } from './stored-roster.js';

interface Outcome {
  tables: Table<RosterField>[];
  rowCount: number;
  plan: Plan;
  newClasses: StoredClass[];
  missing: Pupil[];
}

export function describeImport(outcome: Outcome, notes: Notes, smsIsOn: boolean): ImportResult {
  const { tables, rowCount, plan, newClasses, missing } = outcome;
  const created = plan.entries.filter(({ isNew }) => isNew);
  const changed = plan.entries.filter(({ changes }) => changes.length > 0);
  const unreachable = plan.entries.filter(
    ({ pupil }) =>
      !guardiansOf(pupil).some(
        ({ email, phone }) => email ?? (smsIsOn && MOBILE.test(phone ?? '')),
      ),
  );
  const families = new Set(unreachable.map(({ pupil }) => guardiansOf(pupil)[0] ?? pupil));

  const noted = [...plan.notes].map(([entry, { medicalNote = null, custodyNote = null }]) => ({
    ...inFile(entry),
    studentId: entry.pupil.id,
    medicalNote,
    custodyNote,
  }));

  const buses = [...Map.groupBy(plan.seats, ({ bus }) => bus)]
    .map(([{ name, isNew = false, stops }, seats]) => ({
      name,
      isNew,
      riders: new Set(seats.map(({ studentId }) => studentId)).size,
      newStops: stops.filter((stop) => stop.isNew).map((stop) => stop.name),
    }))
    .sort(byBusName);

  // What alters who is where, or who hears, is a warning too: not every client shows the preview.
  const warnOf = ({ length }: unknown[], what: string): void => {
    if (length > 0) notes.warn(null, null, `${what}: ${length}`);
  };
  warnOf(plan.moves, t('Pupils who move to another class'));
  warnOf(plan.endedLinks, t('Parents who lose access to a pupil because their email changes'));
  warnOf(plan.provingNumbers, t('Parents who lose access to a pupil because their mobile changes'));
  warnOf(
    noted.filter(({ custodyNote }) => custodyNote),
    t('Pupils with a custody note to read, which bars nobody by itself'),
  );
  warnOf(
    noted.filter(({ medicalNote }) => medicalNote),
    t('Pupils with a new or changed medical note'),
  );
  warnOf(
    buses.filter(({ isNew }) => isNew),
    t('New buses, whose riders will wait at school for them at home time'),
  );
  warnOf(missing, t('Pupils of these classes who are not in the file, and stay on the roster'));

  return {
    created: created.length,
    updated: changed.length,
    unchanged: rowCount - created.length - changed.length,
    warnings: notes.warnings,
    preview: {
      columns: listColumns(tables),
      newClasses: newClasses.map(className),
      created: created.map((entry) => ({ ...inFile(entry), firstDay: entry.pupil.joinedOn })),
      changed: changed.map((entry) => ({ ...inFile(entry), changes: entry.changes })),
      addressChanges: plan.addressChanges,
      missing: missing
        .map(listed)
        .sort((a, b) => a.className.localeCompare(b.className) || a.name.localeCompare(b.name)),
      unreachable: unreachable.map(inFile),
      unreachableFamilies: families.size,
      notes: noted,
      buses,
    },
  };
}

function guardiansOf({ ties, bars }: Pupil): Pupil['ties'][number]['contact'][] {
  return ties
    .filter(({ kind, removed }) => kind === 'guardian' && !removed)
    .map(({ contact }) => contact)
    .filter(({ id }) => !bars.some(({ contactId }) => contactId === id));
}

function inFile({ row, pupil }: Entry): ImportPreview['unreachable'][number] {
  return { ...listed(pupil), sheet: row.cells.sheet, row: row.cells.row };
}
