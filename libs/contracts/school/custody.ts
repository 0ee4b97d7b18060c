import { z } from 'zod';
import { STANDINGS, WAYS_HOME } from '#domain/school/custody';
import { id } from '../fields.js';

export const photoId = id.nullable().describe('For `GET /photos/:id`');

export const custodyAdult = z.object({
  id: id.describe("A guardian's is their contact's"),
  name: z.string().nullable(),
  relation: z.string().nullable(),
  standing: z.enum(STANDINGS),
  photoId,
});
export type CustodyAdult = z.output<typeof custodyAdult>;

/** What any screen that releases a child must show. It holds no note's text. */
export const custody = z.object({
  photoId,
  wayHome: z.enum(WAYS_HOME).nullable(),
  ridesHome: z.boolean().optional().describe('True if she has a bus home, whatever `wayHome` says'),
  askOffice: z.boolean().describe('There is a custody note that the office has not read'),
  adults: z.array(custodyAdult).describe('Who may collect the pupil, and who is barred'),
});
export type Custody = z.output<typeof custody>;
