import { z } from 'zod';
import { clearable, id, line, message, optionalPhone } from '../fields.js';
import { confirmed } from '../problem.js';
import { photoId } from './custody.js';

const details = z.object({
  name: line(100),
  relation: clearable(line(50)),
  phone: optionalPhone,
});
export type CollectorDetails = z.output<typeof details>;

const shown = z.object({
  name: z.string(),
  relation: z.string().nullable(),
  phone: z.string().nullable(),
  photoId,
});

export const collector = shown.extend({
  id,
  status: z.enum(['proposed', 'approved']),
  proposedBy: z.string().nullable().describe("A parent's name. Given to staff only"),
  caution: z
    .string()
    .nullable()
    .describe('Why this may be a barred adult. Given to the head and the office only'),
  isBarred: z.boolean().describe('With a `caution`: they cannot be approved'),
});
export type CollectorView = z.output<typeof collector>;

const collectors = z.object({
  inUse: z.boolean().describe("Until the school uses this, a parent's lists are empty"),
  guardians: z.array(z.object({ id, name: z.string().nullable(), photoId, isYou: z.boolean() })),
  collectors: z.array(collector),
});
export type Collectors = z.output<typeof collectors>;

export const collectorRoutes = {
  'GET /students/:id/collectors': {
    summary: 'Who may collect a pupil, and who has been proposed',
    reply: collectors,
  },
  'POST /students/:id/collectors': {
    summary: 'Let an adult collect a pupil. The guardians are told',
    status: 201,
    body: details.extend({ confirmed }),
    reply: z.object({ id }),
  },
  'POST /students/:id/proposed-collectors': {
    summary: 'Ask the office to let an adult collect a child. `file` is their photo',
    status: 201,
    form: details,
    reply: z.object({ id }),
  },
  'PATCH /collectors/:id': {
    summary: "Change a collector's details. From a parent, they need approval again",
    body: details.partial().extend({ confirmed }).strict(),
    reply: message,
  },
  'POST /collectors/:id/approve': {
    summary: 'Approve a collector. The guardians are told',
    body: z.object({
      seen: shown.describe('As the caller saw them, since a parent may have changed them since'),
      confirmed,
    }),
    reply: message,
  },
  'DELETE /collectors/:id': {
    summary: 'Decline, withdraw or remove a collector',
    reply: message,
  },
} as const;
