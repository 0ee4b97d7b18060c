import { z } from 'zod';
import { t } from '#domain/language';
import { day, id, statusCounts } from './fields.js';
import { answers, dryRun, importCounts, mappingTo } from './imports.js';

export const MEDIA_TYPES = {
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
} as const;
export type FileFormat = keyof typeof MEDIA_TYPES;

export const fileFormat = z.enum(['csv', 'xlsx'], t('must be csv or xlsx')).default('csv');

/** The part of a route's contract that says that it replies with a spreadsheet. */
export const spreadsheet = {
  downloads: [MEDIA_TYPES.csv, MEDIA_TYPES.xlsx],
  reply: z.custom<Blob>(),
} as const;

/** What a column of a file of earlier attendance can stand for. */
export const ATTENDANCE_FIELDS = ['admissionNo', 'pen', 'name', 'date', 'status'] as const;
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

export const fileRoutes = {
  'POST /attendance/imports': {
    summary: 'Import marks of days before today, all or nothing. It raises no issues',
    form: z.object({
      mapping: mappingTo(attendanceField, '{"On": "date"}').optional(),
      answers,
      dryRun,
    }),
    reply: attendanceImport,
  },
  'GET /roster/export': {
    summary: 'The pupils who have not left, with their guardians, as a file that imports again',
    query: z.object({ format: fileFormat, classId: id.optional() }),
    ...spreadsheet,
  },
} as const;
