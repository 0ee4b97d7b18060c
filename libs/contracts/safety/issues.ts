import { z } from 'zod';
import { CALL_STATUSES } from '#domain/messages/calls';
import { ISSUE_KINDS } from '#domain/issue-kinds';
import { ANSWERS } from '#domain/statements';
import { CALL_OUTCOMES } from '#domain/safety/issue-text';
import { t } from '#domain/language';
import { CAUSES } from '#domain/causes';
import {
  clearable,
  day,
  flag,
  grade,
  id,
  instant,
  line,
  message,
  oneOf,
  pageOf,
  pageQuery,
  parentStatus,
  status,
} from '../fields.js';
import { guardian } from '../school/roster.js';
import { custodyAdult, photoId } from '../school/custody.js';
import { report } from './sightings.js';

export const answer = z.enum(ANSWERS, oneOf(ANSWERS));
const saidBy = line(100).optional().describe('Staff only: the guardian who said so by phone');

const issueIds = z.array(id).min(1).max(500);

export const held = z
  .boolean()
  .describe(
    "Messages to the family are held. A guardian's `description` says that the school is checking",
  );
export const checking = z
  .boolean()
  .describe("Staff disagree about the school's mark, which a guardian then does not read");
export const dispute = z
  .object({ safe: z.array(z.string()), worried: z.array(z.string()) })
  .nullable()
  .describe(
    'Set while guardians contradict each other about a missing child: the names on each side',
  );

export const causes = z.array(z.enum(CAUSES)).describe('All the causes of this round');

const issue = z.object({
  id,
  studentId: id,
  studentName: z.string(),
  classId: id,
  grade,
  section: z.string(),
  date: day,
  kind: z.enum(ISSUE_KINDS),
  cause: z.enum(CAUSES).describe("The round's first"),
  causes,
  reporterIds: z.array(id).describe('For staff: whose sightings raised it'),
  description: z.string(),
  parentStatus: parentStatus.nullable(),
  schoolStatus: status.nullable(),
  parentResolved: z.boolean(),
  schoolResolved: z.boolean(),
  active: z.boolean().describe('Either side is unresolved'),
  accountedFor: z.boolean(),
  owner: z.string().nullable().describe('Who of the staff said "I am on it"'),
  ownerId: id.nullable(),
  onCallList: z.boolean(),
  callReason: z
    .string()
    .nullable()
    .describe('For staff: why no message reached the family, or what they last wrote on WhatsApp'),
  lastCall: z
    .object({ at: instant, by: z.string(), whom: z.string(), outcome: z.enum(CALL_OUTCOMES) })
    .nullable(),
  calls: z
    .array(z.object({ at: instant, whom: z.string().nullable(), status: z.enum(CALL_STATUSES) }))
    .describe("For staff: this round's latest automatic call to each of the family, oldest first"),
  held,
  heldUntil: instant
    .nullable()
    .describe('For staff: when the hold ends by itself. After a late tap it does not'),
  checking,
  dispute,
  since: instant.describe('When it took its kind'),
  answers: z.array(answer).describe('The replies that make sense now, of both sides'),
});
export type IssueView = z.output<typeof issue>;

const issueDetail = issue.extend({
  timeline: z.array(z.object({ at: instant, text: z.string() })).describe('Oldest first'),
  guardians: z
    .array(guardian.extend({ emergency: z.boolean() }))
    .describe('For staff: guardians in calling order, then emergency contacts. Empty for a parent'),
  photoId,
  lastSighting: z
    .object({ at: instant, text: z.string() })
    .nullable()
    .describe('When and by whom the child was last seen today, which may be the register'),
  bus: z
    .string()
    .nullable()
    .describe('The bus that the child last boarded that day, or else rides'),
  answeredAs: z
    .enum(['seen', 'released'])
    .nullable()
    .describe('For staff: how a person has accounted for the child that day, if by a sighting'),
  school: z.object({ name: z.string(), phone: z.string(), timeZone: z.string() }),
  confidential: z
    .object({
      medicalNote: z.string().nullable(),
      custodyNote: z.string().nullable(),
      barred: z.array(custodyAdult),
    })
    .nullable()
    .describe("For the head, the office and the class's teacher"),
  police: z.object({ station: z.string().nullable(), firNo: z.string().nullable() }),
});
export type IssueDetail = z.output<typeof issueDetail>;

export const issueRoutes = {
  'GET /issues': {
    summary:
      'Issues that the caller may see: missing children, then other active ones, newest first. One that is raised between two pages comes at the end, perhaps again',
    query: pageQuery.extend({
      active: flag.optional(),
      date: day.optional(),
      studentId: id.optional(),
    }),
    reply: pageOf(issue),
  },
  'GET /issues/:id': { summary: 'One issue with its timeline', reply: issueDetail },
  'PATCH /issues/:id': {
    summary:
      "Set the caller's side's resolved flag. Staff who set it during a dispute end the search",
    body: z.object({ resolved: z.boolean(t('must be true or false')), saidBy }),
    reply: issue,
  },
  'POST /issues/:id/notes': {
    summary: 'Add a note to the timeline, which both sides read',
    status: 201,
    body: z.object({ text: line(500) }),
    reply: issue,
  },
  'POST /issues/:id/calls': {
    summary: 'Log a call. What a guardian answered is a reply with `saidBy`',
    status: 201,
    body: z.object({ whom: line(100), outcome: z.enum(CALL_OUTCOMES) }),
    reply: issue,
  },
  'PUT /issues/:id/owner': {
    summary: '"I am on it", or no longer. It stops no alert',
    body: z.object({ on: z.boolean() }),
    reply: issue,
  },
  'PUT /issues/:id/police': {
    summary: 'Record the police station and FIR number. Haazir never calls the police',
    body: z.object({ station: line(100), firNo: clearable(line(40)) }),
    reply: issue,
  },
  'POST /students/:id/missing': {
    summary: 'Report any pupil of the school missing, now. It alerts the family at once',
    status: 201,
    body: report,
    reply: issue,
  },
  'POST /issue-notices': {
    summary: 'Send one notice to the guardians of many issues, by mail and push',
    status: 201,
    body: z.object({ issueIds, text: line(300) }),
    reply: z.object({
      notReached: z.array(z.string()).describe('Pupils whose family has neither'),
    }),
  },
  'POST /issue-arrivals': {
    summary: 'Mark the pupils of many issues as arrived, all or nothing, as for a late bus',
    status: 201,
    body: z.object({
      issueIds,
      status: z.enum(['late', 'present']).default('late'),
      reason: line(300),
    }),
    reply: message,
  },
  'POST /issues/:id/replies': {
    summary: 'Say where the child is, or take that back',
    status: 201,
    body: z.object({ answer, saidBy }),
    reply: issue,
  },
} as const;
