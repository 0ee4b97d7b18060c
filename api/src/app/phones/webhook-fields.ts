import { z } from 'zod';

export const providerId = z.string().regex(/^[!-~]{1,300}$/);

/** Seconds, which Meta gives as a string. */
export const unixTime = z.coerce
  .number()
  .min(0)
  .max(1e11)
  .transform((seconds) => new Date(seconds * 1000));
