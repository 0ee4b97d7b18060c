// The service worker imports this too, so it touches neither the page nor the translations.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { User } from '#contracts/accounts/accounts';
import type { Register } from '#contracts/attendance/marks';
import type { ClassView } from '#contracts/school/roster';
import type { SchoolView } from '#contracts/school/settings';
import type { Status } from '#domain/marks';
import type { Reply, RouteKey, Sent } from '#contracts/routes';

export interface Mark {
  studentId: string;
  status: Status;
  /** The teacher was told that this child is missing, and saved all the same. */
  endsSearch?: boolean;
}

/** A mark that was not saved: somebody saved another first or, with none, the pupil has left. */
export interface Difference {
  studentId: string;
  wanted: Status;
  saved: Status | null;
  /** The server has kept it, and asked the office to look. 0.1.0 stored no such field. */
  disputed?: boolean;
}

export interface Outcome {
  differences: Difference[];
  /** Why the server took none of it. */
  refusal?: string;
  /** The server does not tell a class that is gone from one that is somebody else's. */
  classNotFound?: boolean;
  /** Why each sighting was refused, by its id, and under `roll` why the roll was. */
  reasons?: Partial<Record<string, string>>;
}

/** A later release must still read these, since an entry may wait through an update. */
interface Entry {
  /** A register has one to a person, class and day. */
  key: string;
  /** By the device's clock. Tells this saving from a later one under the same key. */
  savedAt: number;
  userId: string;
  /** It is sent only in its maker's role at this school. 0.1.0 stored none. */
  schoolId?: string | null;
  userName: string;
  language: string;
  /** Such as the class. It names no pupil, since whoever has the device may read it. */
  title: string;
  /** No request for it has left the device. Otherwise the server may have it, and only the reply was lost. */
  neverTried?: boolean;
  /** By pupil. Erased with the class lists. */
  names: Partial<Record<string, string>>;
  /** Set once the server has answered, if the teacher has something to see. */
  outcome?: Outcome;
  /** Set once the office has been told of a refusal, or cannot be. */
  office?: 'told' | 'untold';
}

export interface UnsentRegister extends Entry {
  classId: string;
  date: string;
  /** Taken on its own day, as against filled in afterwards. */
  onItsDay: boolean;
  /** The first `savedAt`, if it was changed while it waited. */
  takenAt?: number;
  marks: Mark[];
}

type Batch = Sent<'POST /sightings', 'body'>;
export type QueuedSighting = Batch['sightings'][number] & {
  at: string;
  byName: boolean;
  place?: string | null;
};

type Step<Route extends RouteKey> = {
  route: Route;
  body: Omit<Sent<Route, 'body'>, 'at' | 'sentAt'>;
};

/** Whatever an attendant does but tick a child. It is dated by its entry's `savedAt`. */
export type BusStep = { label: string } & (
  | Step<'POST /buses/:id/runs'>
  | Step<'POST /buses/:id/delays'>
  | Step<'POST /runs/:id/end'>
  | Step<'POST /runs/:id/attempts'>
  | Step<'POST /runs/:id/resume'>
  | (Step<'POST /sightings/:id/void'> & { sightingId: string })
);

export interface UnsentBatch extends Entry {
  /**
   * Done on a bus's screen, on the school's `date`. Such entries go in order. One that has been sent
   * stays, with an empty outcome, until the device holds a list that has it.
   */
  bus?: { id: string; date: string; runId?: string };
  /** In place of sightings. */
  step?: BusStep;
  roll?: Batch['roll'];
  /** It starts or ends a search. One with a `not-seen` need not say so. */
  isUrgent?: boolean;
  sightings: QueuedSighting[];
}

export type Unsent = UnsentRegister | UnsentBatch;

export const isBatch = (entry: Unsent): entry is UnsentBatch => 'sightings' in entry;
export const isOfBus = (entry: Unsent): entry is UnsentBatch => isBatch(entry) && !!entry.bus;
export const isRegister = (entry: Unsent): entry is UnsentRegister => 'marks' in entry;

/** Someone in one role, as far as the queue needs to know. A parent's `role` is null. */
export type Sender = Pick<User, 'id' | 'role' | 'schoolId'>;

export const isMadeBy = (sender: Sender | null, { userId, schoolId }: Unsent): boolean =>
  Boolean(sender?.role) && sender?.id === userId && (!schoolId || schoolId === sender.schoolId);

/** It waits, or it was refused and the office does not know yet. */
export const isToSend = ({ outcome, office }: Unsent): boolean =>
  !outcome || (outcome.refusal !== undefined && !office);

/** Each kind of list that a device keeps. One of a later area is written as `Reply<'GET /…'>`. */
export interface KeptValues {
  school: SchoolView;
  classes: ClassView[];
  register: Register;
  rolls: Reply<'GET /rolls'>;
  roll: Reply<'GET /classes/:id/roll'>;
  trips: Reply<'GET /trips'>['items'];
  trip: Reply<'GET /trips/:id'>;
  directory: Reply<'GET /pupil-directory'>;
  barred: Reply<'GET /gate/barred'>;
  /** `covers` has the keys of the entries that were sent before it was read. */
  buses: Reply<'GET /bus-lists'> & { covers: string[] };
}
export type KeptKind = keyof KeptValues;

export interface Kept<Kind extends KeptKind> {
  /** The school's day when it was read. */
  date: string;
  value: KeptValues[Kind];
}

interface Schema extends DBSchema {
  unsent: { key: string; value: Unsent };
  kept: { key: [holder: string, kind: KeptKind, id: string]; value: Kept<KeptKind> };
}

export const SYNC_TAG = 'unsent-registers';
/** Tells every tab that the unsent entries have changed. */
export const CHANNEL = 'unsent-registers';

/** Opened for each use, since a phone may close a connection while the app is in the background. */
export async function onDevice<Result>(
  work: (db: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  // A tab of 0.1.0 would delete sightings as empty registers. It cannot open version 2.
  const db = await openDB<Schema>('haazir', 2, {
    upgrade(fresh, oldVersion) {
      if (oldVersion > 0) return;
      fresh.createObjectStore('unsent', { keyPath: 'key' });
      fresh.createObjectStore('kept');
    },
  });
  try {
    return await work(db);
  } finally {
    db.close();
  }
}

/** A mark that 0.1.0 refused exists nowhere but here, so its register is sent again. */
export async function readUnsent(): Promise<Unsent[]> {
  return (await onDevice((db) => db.getAll('unsent'))).map((each) =>
    each.outcome?.differences.some(({ disputed }) => disputed === undefined)
      ? { ...each, outcome: undefined }
      : each,
  );
}

/** In one transaction, which is on the disk before this settles. */
export async function changeUnsent(change: (all: Unsent[]) => Unsent[]): Promise<void> {
  await onDevice(async (db) => {
    const { store, done } = db.transaction('unsent', 'readwrite', { durability: 'strict' });
    const next = change(await store.getAll());
    await Promise.all([store.clear(), ...next.map((each) => store.put(each)), done]);
  });
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** A later saving of the same register is left alone. */
export function removeUnsent(entries: Unsent[]): Promise<void> {
  return changeUnsent((all) =>
    all.filter((each) => !entries.some((it) => it.key === each.key && it.savedAt === each.savedAt)),
  );
}
