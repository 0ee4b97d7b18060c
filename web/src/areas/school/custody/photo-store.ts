import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

type Key = [userId: string, photoId: string];

interface Schema extends DBSchema {
  /** As data URLs. */
  photos: { key: Key; value: string };
  /** When a list last asked for each to be kept. */
  wanted: { key: Key; value: number };
}

/** Opened for each use, since a phone may close a connection while the app is in the background. */
export async function inPhotoStore<Result>(
  work: (db: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  const db = await openDB<Schema>('haazir-photos', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('photos');
      fresh.createObjectStore('wanted');
    },
  });
  try {
    return await work(db);
  } finally {
    db.close();
  }
}

export function erasePhotosOfAllBut(userId: string | undefined): Promise<void> {
  return inPhotoStore(async (db) => {
    for (const name of ['photos', 'wanted'] as const) {
      if ((await db.getAllKeys(name)).some(([holder]) => holder !== userId)) await db.clear(name);
    }
  });
}
