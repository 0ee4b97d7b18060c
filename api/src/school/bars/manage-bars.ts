import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import { nameKey } from '#domain/names';
import { isBarredPerson } from '#domain/school/bars';
import type { Tx } from '#platform/sql';
import { readBars, type StoredBar } from '#core/school/bars/read-bars';
import { addBar, barContact, editBar, type PupilKey } from '#core/school/bars/save-bars';
import { fieldProblem } from '../../http/problem.js';
import { readContacts } from '../families/families.queries.js';

/** If the adult is among the pupil's contacts after all, the bar is on that contact. */
export async function barAdult(
  tx: Tx,
  pupil: PupilKey,
  { name, relation = null, phones = [], emails = [] }: Parsed<'POST /students/:id/bars', 'body'>,
): Promise<string> {
  const bars = await readBars(tx, [pupil.studentId]);
  if (bars.some((bar) => nameKey(bar.name) === nameKey(name)))
    throw fieldProblem('duplicate', 'name', t('{{name}} is already barred', { name }));
  const adult = { name, relation, addresses: [...emails, ...phones] };
  const [contact, ...doubles] = (await readContacts(tx, pupil.studentId)).filter(
    (each) => !each.barred && isBarredPerson(adult, each),
  );
  const known = [contact?.email, contact?.phone].flatMap((address) => address ?? []);
  const addresses = [...adult.addresses, ...known];
  for (const double of doubles) await barContact(tx, pupil, double);
  return addBar(tx, pupil, { ...adult, addresses, contactId: contact?.id });
}

export function correctBar(
  tx: Tx,
  bar: StoredBar,
  {
    name = bar.name,
    relation = bar.relation,
    phones = bar.addresses.filter((address) => !address.includes('@')),
    emails = bar.addresses.filter((address) => address.includes('@')),
  }: Parsed<'PATCH /bars/:id', 'body'>,
): Promise<void> {
  return editBar(tx, bar, { name, relation, addresses: [...emails, ...phones] });
}
