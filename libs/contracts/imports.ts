// What the imports of pupils, attendance and marks have in common.
import { z } from 'zod';
import { t } from '#domain/language';
import { flag } from './fields.js';
import { rowNote } from './problem.js';

/** An object, which a form can only send as text. */
export function jsonOf<Value extends z.ZodType>(
  value: Value,
  example: string,
): z.ZodType<Record<string, z.output<Value>>, string> {
  return z
    .string()
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue(t('must be JSON, such as {{example}}', { example }));
        return z.NEVER;
      }
    })
    .pipe(z.record(z.string(), value));
}

export function mappingTo<Field extends z.ZodType>(
  field: Field,
  example: string,
): z.ZodType<Record<string, z.output<Field>>, string> {
  return jsonOf(field, example).describe(
    'JSON: a field, or null to leave it out, by column header. Other columns are recognised',
  );
}

export const answers = jsonOf(z.string(), '{"otherDays": "present"}')
  .describe("JSON: the chosen value by the key of each of a refusal's `questions`")
  .optional();

export const dryRun = flag.default(false);

export const importCounts = z.object({
  created: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  warnings: z.array(rowNote),
});
