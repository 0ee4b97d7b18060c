import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { BackupEntry } from '#contracts/operations/backups';
import { type AccessEntry } from '#contracts/operations/privacy';
import { type JobName, type QueueName } from '../outbox/jobs.js';

export const Referral = defineEntity({
  name: 'Referral',
  properties: {
    id: p.uuid().primary(),
    /** The school that refers. */
    schoolId: p.uuid(),
    schoolName: p.text(),
    schoolEmail: p.text(),
    message: p.text().nullable(),
    createdAt: p.datetime(),
    referredSchoolId: p.uuid().nullable(),
    joinedAt: p.datetime().nullable(),
  },
});
export type Referral = InferEntity<typeof Referral>;

/** Holds words, not ids, so that it outlives what it speaks of. */
export const AdminAction = defineEntity({
  name: 'AdminAction',
  properties: {
    id: p.bigint('string').primary(),
    at: p.datetime(),
    admin: p.text(),
    action: p.text(),
    subject: p.text(),
  },
});

/** One row, whose id is 1. */
export const ServiceSetting = defineEntity({
  name: 'ServiceSetting',
  properties: {
    id: p.integer().primary(),
    /** For schools that sign up from now on. */
    yearStartMonth: p.integer(),
    pushKeys: p.json<{ publicKey: string; privateKey: string }>().nullable(),
    /** Null until a process first uses the database. */
    isDemo: p.boolean().nullable(),
    /** While a restore is unfinished: when its backup was made. */
    restoringFrom: p.datetime().nullable(),
  },
});

/** One attempt at a backup. */
export const Backup = defineEntity({
  name: 'Backup',
  properties: {
    id: p.uuid().primary(),
    kind: p.text().$type<BackupEntry['kind']>(),
    state: p.text().$type<BackupEntry['state']>(),
    at: p.datetime(),
    /** The whole path, as the process that wrote it saw it. */
    file: p.text().nullable(),
    bytes: p.bigint('number').nullable(),
    error: p.text().nullable(),
  },
});
export type Backup = InferEntity<typeof Backup>;

/** Who did what with a school's records. It holds ids and facts, never typed text. */
export const AccessRecord = defineEntity({
  name: 'AccessRecord',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    at: p.datetime(),
    /** Null for an erasure of which only the head's name is known, in `erasure`. */
    accountId: p.uuid().nullable(),
    role: p.text().$type<AccessEntry['role']>(),
    action: p.text().$type<AccessEntry['action']>(),
  },
});

/** A job that is waiting, under way or parked. */
export const Outbox = defineEntity({
  name: 'Outbox',
  properties: {
    id: p.bigint('string').primary(),
    schoolId: p.uuid().nullable(),
    job: p.text().$type<JobName>(),
    queue: p.text().$type<QueueName>(),
    lane: p.text(),
    payload: p.json(),
    state: p.text().$type<'pending' | 'queued' | 'parked'>(),
    dueAt: p.datetime(),
    runAt: p.datetime(),
    queuedAs: p.text().nullable(),
    queuedAt: p.datetime().nullable(),
    parkedAs: p.uuid().nullable(),
    failures: p.integer(),
    unfinishedRuns: p.integer(),
    lastError: p.text().nullable(),
    requestId: p.uuid().nullable(),
  },
});
