import { z } from 'zod';
import { t } from '#domain/language';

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
