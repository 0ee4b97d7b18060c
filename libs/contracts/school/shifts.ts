import { z } from 'zod';
import { t } from '#domain/language';
import { MOST_ROLL_CALLS } from '#domain/school/shifts';
import { id, line, message, timeOfDay } from '../fields.js';
import { week } from './settings.js';

const shift = z.object({
  id,
  name: z.string(),
  isFirst: z.boolean().describe("It has the school's bell and week, and every class in no other"),
  bellTime: z.string(),
  endTime: z.string().nullable(),
  week,
  classIds: z.array(id),
  rollCalls: z
    .array(z.object({ id, name: z.string(), time: z.string(), isHomeTime: z.boolean() }))
    .describe('In the order of the day'),
});
export type ShiftView = z.output<typeof shift>;

const rollCall = z.strictObject({
  id: id.optional().describe('Needed only to rename one'),
  name: line(40),
  time: timeOfDay,
  isHomeTime: z.boolean().default(false),
});

const details = z.strictObject({
  name: line(40),
  bellTime: timeOfDay,
  endTime: timeOfDay,
  week: week.optional().describe("Left out, it is kept. A new shift gets the school's"),
  classIds: z
    .array(id)
    .max(500)
    .optional()
    .describe('Left out, they are kept. A class that is dropped goes to the first shift'),
  rollCalls: z
    .array(rollCall)
    .max(MOST_ROLL_CALLS, {
      error: () => t('A shift has at most {{max}} roll calls', { max: MOST_ROLL_CALLS }),
    })
    .optional()
    .describe('Left out, they are kept. One that is dropped keeps its past'),
});
export type ShiftDetails = z.output<typeof details>;

export const shiftRoutes = {
  'GET /shifts': {
    summary: 'The shifts, the first one first. A school that has set up none has none',
    reply: z.object({
      items: z.array(shift),
      hasRollCalls: z.boolean().describe('Now, or in the past'),
    }),
  },
  'PUT /school/first-shift': {
    summary: "Set up or change the first shift, and with it the school's bell and week",
    body: details,
    reply: shift,
  },
  'POST /shifts': { summary: 'Add another shift', status: 201, body: details, reply: shift },
  'PUT /shifts/:id': { summary: 'Change a shift', body: details, reply: shift },
  'DELETE /shifts/:id': {
    summary: 'Delete a shift. Its classes go to the first, and its rolls are kept',
    reply: message,
  },
} as const;
