import { z } from 'zod';
import { GRADES } from '#domain/grades';
import { LANGUAGES, t } from '#domain/language';
import { PARENT_STATUSES, parseStatus, STATUSES } from '#domain/marks';
import { MESSAGES } from './specified-texts.js';

/** Worded when it fails, in that request's language. */
export function oneOf(values: readonly string[]): { error: () => string } {
  return { error: () => t('must be one of {{values}}', { values: values.join(', ') }) };
}

export const UNKNOWN_ID = t('is not an id that this API gave');
export const id = z
  .guid({
    error: ({ input }) => (typeof input === 'string' ? UNKNOWN_ID : t('must be an id, as text')),
  })
  .toLowerCase();
export const instant = z.iso.datetime();
export const deviceTime = z.iso
  .datetime({
    offset: true,
    error: t('must be a time, written like 2026-07-22T12:40:00+05:30'),
  })
  .refine((value) => value >= '1970', t('must be after 1970'));
export const grade = z.enum(GRADES, oneOf(GRADES));
export const language = z.enum(LANGUAGES);
export const side = z.enum(['parent', 'school']);
export const status = z.enum(STATUSES);
export const parentStatus = z.enum(PARENT_STATUSES);

export const day = z.iso
  .date({ error: t('must be a real date, written YYYY-MM-DD'), abort: true })
  .refine(
    (value) => value >= '2000' && value < '2100',
    t('must be between the years 2000 and 2099'),
  );

export const timeOfDay = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, t('must be a time, written HH:mm'));

/** A query or a form can only send it as text. */
export const flag = z.stringbool(t('must be true or false'));

export const statusCounts = z.partialRecord(status, z.number());

/** Days attended, out of those that count. */
export const summary = z.object({
  attended: z.number(),
  days: z.number(),
  percent: z.number().nullable(),
});

export const statusInput = z
  .string(oneOf(STATUSES))
  .transform((value) => parseStatus(value) ?? value)
  .pipe(z.enum(STATUSES, oneOf(STATUSES)))
  .describe(`${STATUSES.join(', ')}; or P, A, HD, H`);

/** One line of what a person typed, with its spacing tidied. */
export function line(max: number, whenBlank = t('must not be blank')): z.ZodString {
  return z
    .string({ error: (issue) => (issue.input == null ? whenBlank : t('must be text')) })
    .overwrite((value) => value.replace(/\s+/g, ' ').trim().normalize('NFC'))
    .min(1, whenBlank)
    .max(max, { error: () => t('must be at most {{max}} characters', { max }) })
    .refine((value) => !/[\p{Cc}\p{Cs}]/u.test(value), t('must not hold control characters'));
}

/** A few lines of what a person typed. */
export const paragraphs = z
  .string()
  .trim()
  .max(1000, t('must be at most 1000 characters'))
  .refine((text) => !/[^\P{Cc}\r\n\t]|\p{Cs}/u.test(text), t('must not hold control characters'));

export function email(whenBlank: string): z.ZodString {
  return z
    .string(whenBlank)
    .trim()
    .toLowerCase()
    .min(1, whenBlank)
    .max(254, MESSAGES.validEmail)
    .regex(z.regexes.email, MESSAGES.validEmail);
}

export const pageQuery = z.object({
  limit: z.coerce
    .number(t('must be a whole number from 1 to 500'))
    .int()
    .min(1)
    .max(500)
    .default(100),
  cursor: z
    .string()
    .regex(/^[\w-]{1,4000}$/, t('must be the nextCursor of an earlier reply'))
    .optional(),
});
export type PageQuery = z.output<typeof pageQuery>;

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

export const message = z.object({ message: z.string() });
export type Done = z.output<typeof message>;

export const phone = (whenBlank: string, whenWrong: string): z.ZodString =>
  z
    .string({ error: (issue) => (issue.input == null ? whenBlank : whenWrong) })
    .trim()
    .min(1, whenBlank)
    .regex(/^\d{10}$/, whenWrong);

/** Absent leaves a value as it is; null or blank clears it. */
export function clearable<Field extends z.ZodType>(
  field: Field,
): z.ZodOptional<z.ZodPreprocess<z.ZodNullable<Field>>> {
  return z
    .preprocess(
      (value) => (typeof value === 'string' && !value.trim() ? null : value),
      field.nullable(),
    )
    .optional();
}

export const optionalPhone = clearable(phone(MESSAGES.phoneDigits, MESSAGES.phoneDigits));

export const search = z.union([z.string().regex(/^\s*$/), line(150)]).default('');
