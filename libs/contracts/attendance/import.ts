import { z } from 'zod';
import { day, statusCounts } from '../fields.js';
import { answers, dryRun, importCounts, mappingTo } from '../imports.js';

/** What a column of a file of earlier attendance can stand for. */
const ATTENDANCE_FIELDS = ['admissionNo', 'pen', 'name', 'date', 'status'] as const;
export type AttendanceField = (typeof ATTENDANCE_FIELDS)[number];

const attendanceField = z.enum(ATTENDANCE_FIELDS).nullable();

const attendanceImport = importCounts.extend({
  preview: z
    .object({
      columns: z.array(z.object({ header: z.string(), field: attendanceField })),
      pupils: z.number().describe('How many get a new mark'),
      from: day.nullable().describe('The first day with a new mark'),
      to: day.nullable(),
      counts: statusCounts.describe('The new marks by status'),
    })
    .describe('What was done, or with `dryRun` what would be'),
});
export type AttendanceImport = z.output<typeof attendanceImport>;

export const attendanceImportRoutes = {
  'POST /attendance/imports': {
    summary: 'Import marks of days before today, all or nothing. It raises no issues',
    form: z.object({
      mapping: mappingTo(attendanceField, '{"On": "date"}').optional(),
      answers,
      dryRun,
    }),
    reply: attendanceImport,
  },
} as const;
