import { z } from 'zod';
import { t } from '#domain/language';
import { MESSAGES } from '../specified-texts.js';
import { clearable, email, id, instant, line, message } from '../fields.js';
import { photoId } from './custody.js';
import { contactNumber } from './families.js';

const MOST_ADDRESSES = 20;
const tooMany = t('holds too many');

const bar = z.object({
  id,
  name: z.string(),
  relation: z.string().nullable(),
  photoId,
  contactId: id.nullable().describe("Null unless they are among the pupil's contacts"),
  phones: z.array(z.string()).describe('Nothing about the pupil is sent to these'),
  emails: z.array(z.string()).describe('Nor to these'),
  shared: z
    .array(z.object({ name: z.string().nullable(), address: z.string() }))
    .describe("The pupil's other contacts who have one of those addresses, and get nothing there"),
  isStaff: z.boolean().describe('One of the emails is that of a member of staff'),
  since: instant,
});
export type BarView = z.output<typeof bar>;

const details = z.object({
  name: line(100),
  relation: clearable(line(50)),
  phones: z.array(contactNumber).max(MOST_ADDRESSES, tooMany).optional(),
  emails: z.array(email(MESSAGES.validEmail)).max(MOST_ADDRESSES, tooMany).optional(),
});

export const barRoutes = {
  'GET /students/:id/bars': {
    summary: 'The adults who are barred from a pupil',
    reply: z.object({ items: z.array(bar) }),
  },
  'POST /students/:id/bars': {
    summary: 'Bar an adult from a pupil. A contact who is that person is barred with them',
    status: 201,
    body: details,
    reply: bar,
  },
  'PATCH /bars/:id': {
    summary: 'Correct a bar. A list that is given replaces the stored one',
    body: details.partial(),
    reply: bar,
  },
  'DELETE /bars/:id': { summary: 'Lift a bar', reply: message },
} as const;
