import { z } from 'zod';
import { id, instant, message } from '../fields.js';

const backup = z.object({
  id,
  kind: z.enum(['nightly', 'admin', 'command']),
  state: z.enum(['waiting', 'running', 'done', 'failed']),
  at: instant.describe('When it began, or while it waits, when it was asked for'),
  file: z.string().nullable().describe('Its path on the server'),
  bytes: z.number().nullable(),
  error: z.string().nullable().describe('Why it failed, in English'),
});
export type BackupEntry = z.output<typeof backup>;

const backups = z.object({
  enabled: z.boolean().describe('Whether the server has a folder for backups'),
  nightlyAt: z.string().nullable().describe('`HH:mm` in India, or null if none is scheduled'),
  keepDays: z.number(),
  lastGoodAt: instant.nullable(),
  items: z.array(backup).describe('The newest 100'),
});
export type Backups = z.output<typeof backups>;

export const backupRoutes = {
  'GET /admin/backups': { summary: 'The schedule, and the latest backups', reply: backups },
  'POST /admin/backups': {
    summary: 'Have a worker write a backup to the server',
    status: 202,
    reply: message,
  },
} as const;
