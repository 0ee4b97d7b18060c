import { z } from 'zod';
import { t } from '#domain/language';
import { contactsInput } from './families.js';
import { clearable, day, grade, id, line, message } from '../fields.js';
import { confirmed } from '../problem.js';

const capacity = z.number().int().min(1).max(1000).nullable().optional();
const section = line(20);

const details = z.object({
  name: line(100),
  admissionNo: clearable(line(40)),
  pen: clearable(line(20)),
  rollNo: clearable(line(20)),
  dateOfBirth: clearable(z.iso.date(t('must be a real date, written YYYY-MM-DD'))),
  address: clearable(line(300)),
});

const promotionResult = z.object({
  promoted: z.number(),
  heldBack: z.number(),
  left: z.number(),
  classes: z.array(
    z.object({
      classId: id,
      name: z.string(),
      to: z
        .object({ grade, section: z.string() })
        .nullable()
        .describe('Null when the class leaves the school'),
      createsClass: z.boolean(),
      pupils: z.array(
        z.object({
          id,
          name: z.string(),
          rollNo: z.string().nullable(),
          outcome: z.enum(['promote', 'hold', 'leave']),
        }),
      ),
    }),
  ),
});
export type Promotion = z.output<typeof promotionResult>;

const promotionState = z.object({
  from: day.nullable().describe('Null if there is none'),
  canTakeBack: z.boolean(),
  waiting: promotionResult
    .nullable()
    .describe('Until its day: what it would do to the pupils as they are now'),
});
export type PromotionState = z.output<typeof promotionState>;

export const pupilRoutes = {
  'POST /classes': {
    summary: 'Add a class',
    status: 201,
    body: z.object({ grade, section, capacity }),
    reply: z.object({ id }),
  },
  'PATCH /classes/:id': {
    summary: "Change a class's section name or capacity",
    body: z.strictObject({ section: section.optional(), capacity }),
    reply: message,
  },
  'DELETE /classes/:id': { summary: 'Delete a class that has never had a pupil', reply: message },
  'POST /students': {
    summary: 'Add a pupil, enrolled from `joinedOn` or else today',
    status: 201,
    body: details.extend({
      classId: id,
      joinedOn: day.optional(),
      contacts: contactsInput.default([]),
      confirmed,
    }),
    reply: z.object({ id }),
  },
  'PATCH /students/:id': {
    summary: "Change a pupil's details; what is left out is kept",
    body: details.extend({ joinedOn: day }).partial().extend({ confirmed }).strict(),
    reply: message,
  },
  'DELETE /students/:id': {
    summary: 'Delete a pupil entered by mistake, who has no mark and no linked parent',
    reply: message,
  },
  'GET /promotions/latest': { summary: "The school's latest promotion", reply: promotionState },
  'DELETE /promotions': {
    summary: 'Take back the latest promotion, until the new classes have marks',
    reply: message,
  },
  'POST /students/:id/transfer': {
    summary:
      'Move a pupil to a class from a day on, or readmit one who left. Earlier days stay where they were',
    body: z.object({ classId: id, from: day, confirmed }),
    reply: message,
  },
  'POST /promotions': {
    summary:
      'Start a new year on `from`, for whoever is then in each class. Each class goes up a grade, and the highest leaves, unless `classes` says otherwise. Pupils whose enrolment starts on or after that day are left alone, so it is safe to repeat',
    body: z.object({
      from: day,
      dryRun: z.boolean().default(false),
      classes: z
        .array(z.object({ classId: id, to: z.object({ grade, section }).nullable() }))
        .max(500)
        .default([]),
      pupils: z
        .array(z.object({ studentId: id, outcome: z.enum(['hold', 'leave']) }))
        .max(5000)
        .default([]),
    }),
    reply: promotionResult,
  },
} as const;
