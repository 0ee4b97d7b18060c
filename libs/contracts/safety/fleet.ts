import { z } from 'zod';
import { t } from '#domain/language';
import { DIRECTIONS } from '#domain/school/buses';
import { day, id, instant } from '../fields.js';
import { run } from './runs.js';

const named = z.object({
  studentId: id,
  name: z.string(),
  className: z.string(),
  issueId: id.nullable().describe('The search that is on, if any'),
});
export type NamedPupil = z.output<typeof named>;

const watchedRun = run.extend({
  date: day,
  shift: z.string().nullable().describe('Its name, where the bus serves more than one'),
  lateUntil: instant.nullable(),
  alarmAt: instant.nullable().describe('When a child who is left aboard counts as missing'),
  waiting: z.number().describe('Expected, and not ticked yet'),
  done: z.number().describe('Ticked off at school, or handed over'),
  away: z.number().describe('Not expected, or accounted for elsewhere'),
  aboard: z.array(named),
  notSeen: z.array(named).describe('In the morning, not at the stop. Without those seen since'),
  toMarkLate: z.array(named).describe('Ticked off at school, and absent in the register'),
});
export type WatchedRun = z.output<typeof watchedRun>;

const watchedBus = z.object({
  id,
  name: z.string(),
  riders: z.number(),
  crew: z.array(z.object({ id, name: z.string(), phone: z.string().nullable() })),
  heardAt: instant.nullable().describe('When anything of these runs last reached the server'),
  runs: z.array(watchedRun).describe("Today's, and any earlier one that was never ended"),
  next: z
    .object({
      direction: z.enum(DIRECTIONS),
      shiftId: id.nullable(),
      shift: z.string().nullable(),
      expectedBy: instant.describe('By when it should have started'),
      lateUntil: instant.nullable(),
    })
    .nullable()
    .describe('The run that is nearest to now, if it is expected today and has not started'),
});
export type WatchedBus = z.output<typeof watchedBus>;

export const fleetRoutes = {
  'GET /runs': {
    summary: 'How every bus stands now',
    reply: z.object({ date: day, timeZone: z.string(), items: z.array(watchedBus) }),
  },
  'POST /runs/:id/late-arrivals': {
    summary: 'Mark late those who were ticked off this morning run and are absent in the register',
    body: z.object({
      studentIds: z
        .array(id, t('must be a list of pupils'))
        .max(500)
        .optional()
        .describe('Only these of them. Unless given, all'),
    }),
    reply: z.object({ marked: z.number() }),
  },
} as const;
