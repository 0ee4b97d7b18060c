import { randomUUID } from 'node:crypto';
import { Photo } from '#platform/entities/custody';
import type { Tx } from '#platform/sql';

export type PhotoOwner =
  { studentId: string } | { contactId: string } | { collectorId: string } | { barId: string };

/** Two pictures of one person that arrive together then take turns. */
async function lockPhoto(tx: Tx, owner: PhotoOwner): Promise<void> {
  await tx.query('select pg_advisory_xact_lock(hashtextextended($1, 0))', [
    `photo ${Object.values(owner).join()}`,
  ]);
}

export async function removePhoto(tx: Tx, owner: PhotoOwner): Promise<void> {
  await lockPhoto(tx, owner);
  await tx.em.nativeDelete(Photo, owner);
}

/** Stores a JPEG as it is, in place of the person's last, and gives its new id. */
export async function savePhoto(
  tx: Tx,
  schoolId: string,
  owner: PhotoOwner,
  bytes: Buffer,
): Promise<string> {
  await removePhoto(tx, owner);
  const id = randomUUID();
  await tx.em.insert(Photo, { id, schoolId, ...owner, bytes, createdAt: tx.now });
  return id;
}

/**
 * A bar with no photo of its own shows the one that its guardian had when they were barred. Copy
 * that to the bar before it is changed.
 */
export async function pinPhotoToBars(tx: Tx, contactId: string): Promise<void> {
  await tx.query(
    `insert into photo (id, school_id, bar_id, bytes, created_at)
     select gen_random_uuid(), bar.school_id, bar.id, bytes, photo.created_at
     from photo join bar using (school_id, contact_id) where contact_id = $1 and photo.created_at <= bar.created_at
     on conflict do nothing`,
    [contactId],
  );
}
