import { z } from 'zod';
import { day, id, instant } from '../fields.js';
import { fileFormat, spreadsheet } from '../files.js';
import { month } from './reports.js';

const taking = z.object({
  state: z.literal('taken'),
  at: instant,
  by: z.string().nullable(),
  arrivedAt: instant.nullable().describe('Set if it waited on a phone for two minutes or more'),
  counted: z.number().describe('Those who were there'),
  notSeen: z.number().describe('For the register, those marked as not at school'),
  unmarked: z.number().describe('Only a register has any'),
});

const cell = z
  .union([taking, z.object({ state: z.enum(['not-taken', 'nobody']) })])
  .nullable()
  .describe('`nobody` if there was nobody to count; null if it was not due');
export type RollCell = z.output<typeof cell>;

const classSheet = z.object({
  classId: id,
  className: z.string(),
  rollCalls: z.array(
    z.object({ id, name: z.string(), times: z.array(z.string()).describe('In that month') }),
  ),
  days: z
    .array(
      z.object({
        date: day,
        closure: z.string().nullable(),
        register: cell,
        rolls: z.array(cell).describe('One for each roll call'),
      }),
    )
    .describe('The working days up to today, and any other on which something was taken'),
});
export type ClassSheet = z.output<typeof classSheet>;

const rollSheet = z.object({ month: z.string(), timeZone: z.string(), items: z.array(classSheet) });
export type RollSheet = z.output<typeof rollSheet>;

const query = z.object({ month, classId: id.optional().describe("All the caller's unless given") });

export const rollSheetRoutes = {
  'GET /reports/roll-calls': {
    summary: "When, and by whom, each of a month's registers and roll calls was taken",
    query,
    reply: rollSheet,
  },
  'GET /reports/roll-calls-export': {
    summary: 'The record of roll calls as a file',
    query: query.extend({ format: fileFormat }),
    ...spreadsheet,
  },
} as const;
