import type { ContactInput, ContactView } from '#contracts/school/families';
import { isBarredPerson } from '#domain/school/bars';
import { Contact } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';
import { readBars } from '#core/school/bars/read-bars';
import { barContact, liftBar, moveBar, type PupilKey } from '#core/school/bars/save-bars';

// What replacing a pupil's contacts does to the bars. `before` is the list that is being replaced.

/**
 * Comes before the edits, so that a bar has the old addresses too, and has ended the link before a
 * change of email would end it with a message. An address that the edit leaves to another contact
 * is that contact's.
 */
export async function barListedContacts(
  tx: Tx,
  pupil: PupilKey,
  before: ContactView[],
  inputs: ContactInput[],
): Promise<void> {
  for (const contact of before.filter(({ barred }) => !barred)) {
    const input = inputs.find(({ id }) => id === contact.id);
    if (!input?.barred) continue;
    const own = (channel: 'phone' | 'email'): string | null => {
      const address = contact[channel];
      const isGivenUp = input[channel] !== undefined && input[channel] !== address;
      const isShared = before.some((other) => other !== contact && other[channel] === address);
      return isGivenUp && isShared ? null : address;
    };
    const name = input.name ?? contact.name;
    await barContact(tx, pupil, { id: contact.id, name, phone: own('phone'), email: own('email') });
  }
}

/** Comes after the edits, and before any contact is removed. `kept` is the new list, by contact. */
export async function settleBars(
  tx: Tx,
  pupil: PupilKey,
  before: ContactView[],
  kept: Map<string, ContactInput>,
): Promise<void> {
  await tx.em.flush();
  for (const [id, { barred }] of kept) {
    let bars = await readBars(tx, [pupil.studentId]);
    const own = bars.find(({ contactId }) => contactId === id);
    if (own && barred === false) await liftBar(tx, own);
    if (own || barred === false) continue;

    const contact = await tx.em.findOneOrFail(Contact, id);
    // Sent without an id and with a new address, the adult's old record is about to be removed.
    const replaced = before.find(
      (old) =>
        !kept.has(old.id) &&
        !bars.some(({ contactId }) => contactId === old.id) &&
        isBarredPerson(
          { name: old.name ?? '', addresses: [old.email ?? '', old.phone ?? ''] },
          contact,
        ),
    );
    if (barred && replaced) {
      await barContact(tx, pupil, replaced);
      bars = await readBars(tx, [pupil.studentId]);
    }

    // A namesake who was listed beside the barred adult is somebody else.
    const old = before.find((each) => each.id === id);
    const known = bars.find(
      (bar) => isBarredPerson(bar, contact) && !(old && isBarredPerson(bar, old)),
    );
    if (known && !kept.has(known.contactId ?? '')) await moveBar(tx, known, id);
    else if (known ?? barred) await barContact(tx, pupil, contact);
  }
}
