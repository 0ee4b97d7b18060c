import { z } from 'zod';
import { day, id, message } from '../fields.js';
import { schoolDetails, signedIn } from './accounts.js';
import { membership, wantedRole } from './memberships.js';

const roleNow = membership.extend({
  missing: z
    .number()
    .nullable()
    .describe('How many children that role shows as missing. Null if this sign-in may not take it'),
});
export type RoleNow = z.output<typeof roleNow>;

const dayFigures = z.object({
  registers: z.object({ expected: z.number(), taken: z.number() }),
  marked: z.number().describe('Pupils'),
  absent: z.number(),
  attendancePercent: z.number().nullable().describe("Of today's marks"),
  missing: z.number(),
  openIssues: z.number(),
});
export type DayFigures = z.output<typeof dayFigures>;

const trustDay = z.object({
  all: dayFigures,
  schools: z.array(
    dayFigures.extend({
      id,
      name: z.string(),
      city: z.string(),
      today: day,
      approved: z.boolean(),
    }),
  ),
});
export type TrustDay = z.output<typeof trustDay>;

export const roleRoutes = {
  'POST /auth/switch': {
    summary: "Get an access token for another of the account's roles. Earlier tokens keep theirs",
    body: wantedRole.extend({
      remember: z
        .boolean()
        .default(true)
        .describe('It becomes the role that a refresh gives, and the school that a sign-in opens'),
    }),
    reply: signedIn,
  },
  'GET /account/roles': {
    summary: "The account's roles, and whether a child is missing in each",
    reply: z.object({ items: z.array(roleNow) }),
  },
  'POST /account/parent-role': {
    summary: "Give a member of staff the parent's role too, in which they then add their child",
    reply: message,
  },
  'POST /account/schools': {
    summary: 'Sign up another school, with the caller as its head. It waits for approval',
    status: 201,
    body: schoolDetails,
    reply: z.object({ id }),
  },
  'GET /trust/today': {
    summary: "Today's figures for each school of which the caller is the head, and for all of them",
    reply: trustDay,
  },
} as const;
