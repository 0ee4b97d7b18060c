import { api } from '../../../lib/api';
import { isTransient } from '../../../lib/api-error';
import { currentUser } from '../../../lib/session';
import { inPhotoStore } from './photo-store';
import { toDataUrl } from './data-url';

/** How long a photo stays after a list last asked for it, as when its pupil has changed class. */
const KEPT_MS = 30 * 86_400_000;

async function fetchPhoto(id: string): Promise<string> {
  return toDataUrl(await api('GET /photos/:id', { params: { id } }));
}

/** The device's copy if there is one: a photo never changes under its id. */
export async function loadPhoto(id: string): Promise<string> {
  const userId = currentUser()?.id ?? '';
  const kept = await inPhotoStore((db) => db.get('photos', [userId, id])).catch(() => undefined);
  return kept ?? fetchPhoto(id);
}

/** Notes that these are wanted, erases those that no list has wanted for long, and gives the ones to fetch. */
function takeStock(userId: string, ids: string[]): Promise<string[]> {
  return inPhotoStore(async (db) => {
    const tx = db.transaction(['photos', 'wanted'], 'readwrite');
    const [photos, wanted] = [tx.objectStore('photos'), tx.objectStore('wanted')];
    const now = Date.now();
    await Promise.all(ids.map((id) => wanted.put(now, [userId, id])));
    const [keys, times] = await Promise.all([wanted.getAllKeys(), wanted.getAll()]);
    const old = keys.filter((_, i) => (times[i] ?? 0) < now - KEPT_MS);
    await Promise.all(old.flatMap((key) => [photos.delete(key), wanted.delete(key)]));
    const held = new Set((await photos.getAllKeys()).map(([, id]) => id));
    await tx.done;
    return ids.filter((id) => !held.has(id));
  });
}

async function fetchMissing(userId: string, ids: string[]): Promise<void> {
  const isStillIn = (): boolean => currentUser()?.id === userId;
  if (!isStillIn()) return;
  for (const id of await takeStock(userId, ids)) {
    if (!isStillIn()) return;
    try {
      const url = await fetchPhoto(id);
      // A reply may arrive after its reader has signed out.
      await inPhotoStore(async (db) => isStillIn() && db.put('photos', url, [userId, id]));
    } catch (error) {
      // A photo that has just been replaced is no reason to give up the rest.
      if (isTransient(error)) return;
    }
  }
}

let keeping = Promise.resolve();

/**
 * Stores photos for use with no signal, in the order given and one at a time, so that they never
 * crowd out a save. It never fails: the next call fetches what this one could not.
 */
export function keepPhotos(ids: (string | null | undefined)[]): Promise<void> {
  const userId = currentUser()?.id;
  const wanted = [...new Set(ids.flatMap((id) => id ?? []))];
  if (userId && wanted.length > 0)
    keeping = keeping.then(() => fetchMissing(userId, wanted)).catch(() => undefined);
  return keeping;
}
