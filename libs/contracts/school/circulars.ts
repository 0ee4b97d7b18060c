import { z } from 'zod';
import { t } from '#domain/language';
import {
  ATTACHMENT_MB,
  ATTACHMENT_TYPES,
  CIRCULAR_ANSWERS,
  CIRCULAR_KINDS,
  LONGEST_NOTICE,
  QUESTIONS,
} from '#domain/circulars';
import { REASONS, STANDINGS } from '#domain/school/reach';
import { id, instant, language, message, oneOf, pageOf, pageQuery } from '../fields.js';
import { fileFormat, spreadsheet } from '../files.js';

const text = z
  .string({ error: ({ input }) => (input == null ? t('must not be blank') : t('must be text')) })
  .trim()
  .min(1, t('must not be blank'))
  .max(LONGEST_NOTICE, {
    error: () => t('must be at most {{max}} characters', { max: LONGEST_NOTICE }),
  })
  .refine((value) => !/[^\P{Cc}\r\n\t]|\p{Cs}/u.test(value), t('must not hold control characters'));

const answer = z.enum(CIRCULAR_ANSWERS, oneOf(CIRCULAR_ANSWERS));
const asks = z.enum(QUESTIONS, oneOf(QUESTIONS));

// Strict, since a misspelt `classIds` would otherwise write to the whole school.
const audience = z.strictObject({
  classIds: z.array(id).min(1, t('must name at least one class')).max(500).nullish(),
  shiftId: id.nullish(),
  tripId: id.nullish().describe('Once it has left, only the pupils who went'),
  busId: id.nullish().describe('With none of these four, the whole school'),
});
export type AudienceInput = z.output<typeof audience>;

const attachment = z.object({ type: z.enum(ATTACHMENT_TYPES), size: z.number() });
export type AttachmentView = z.output<typeof attachment>;

const wording = {
  id,
  kind: z.enum(CIRCULAR_KINDS),
  text: z.string(),
  at: instant,
  author: z.string().nullable(),
  asks: asks.nullable(),
  attachment: attachment.nullable(),
  isCancelled: z
    .boolean()
    .describe('It was withdrawn, or the closure that it tells of was cancelled'),
};

const notice = z.object({
  ...wording,
  audience: z
    .string()
    .nullable()
    .describe('The shift, the classes, the bus or the trip. Null for the whole school'),
  families: z.number(),
  answered: z.number().describe('Families that have answered for each of their children'),
});
export type NoticeView = z.output<typeof notice>;

export const pupilReach = z.object({
  studentId: id,
  name: z.string(),
  className: z.string(),
  family: z.number().describe('Siblings have the same number, within one notice'),
  standing: z.enum(STANDINGS),
  reasons: z.array(z.enum(REASONS)).describe('What is wrong, the main thing first'),
  guardians: z.array(z.object({ name: z.string().nullable(), phone: z.string() })),
  answers: z.array(z.object({ by: z.string().nullable(), answer, at: instant })),
});
export type PupilReach = z.output<typeof pupilReach>;

const LISTS = ['all', 'yes', 'no', 'seen', 'differ', 'unanswered'] as const;
export type List = (typeof LISTS)[number];

const noticeDetail = notice.extend({
  translations: z.partialRecord(language, z.string()),
  standings: z
    .record(z.enum(STANDINGS), z.number())
    .describe('Families, each counted by the child for whom least is known'),
  lists: z.record(z.enum(LISTS), z.number()).describe('Pupils in each list of `/pupils`'),
  notReached: z.array(pupilReach).describe('Pupils whose standing is `left`'),
  hasPaidChannel: z.boolean().describe('False if notices go by mail and push alone'),
  isSettled: z.boolean().describe('The list is fixed as it stood after 60 days'),
  may: z.object({ resend: z.boolean(), withdraw: z.boolean() }),
});
export type NoticeDetail = z.output<typeof noticeDetail>;

const familyNotice = z.object({
  ...wording,
  school: z.object({ name: z.string(), phone: z.string(), timeZone: z.string() }),
  takesAnswers: z.boolean(),
  children: z.array(
    z.object({
      studentId: id,
      name: z.string(),
      answer: answer.nullable().describe("The reader's own"),
      isAnswered: z.boolean().describe('By the reader or by another guardian'),
    }),
  ),
});
export type FamilyNotice = z.output<typeof familyNotice>;

export const circularRoutes = {
  'POST /notices': {
    summary: 'Write to families. The same notice again within ten minutes is not sent twice',
    status: 201,
    body: audience.extend({
      text,
      translations: z
        .partialRecord(language, text)
        .default({})
        .describe('A reader whose language is not here gets `text`'),
      asks: asks.nullish(),
      attachmentId: id.nullish(),
    }),
    reply: z.object({ id }),
  },
  'POST /notices/preview': {
    summary: 'How many families a notice would go to. It sends nothing',
    body: audience,
    reply: z.object({
      families: z.number(),
      unreachable: z.number().describe('Those of them with a child for whom no message can go'),
      languages: z.array(language).describe('Those that their guardians read'),
    }),
  },
  'POST /notice-attachments': {
    summary: `Upload a PDF, JPEG, PNG or WebP of up to ${ATTACHMENT_MB} MB, to be sent within a day`,
    status: 201,
    form: z.looseObject({}),
    reply: attachment.extend({ id }),
  },
  'GET /notices': {
    summary: "Notices and closures, newest first. For a teacher, those to her classes' families",
    query: pageQuery,
    reply: pageOf(notice),
  },
  'GET /notices/:id': { summary: 'A notice, and whom it has not reached', reply: noticeDetail },
  'GET /notices/:id/pupils': {
    summary: 'How a notice stands for each pupil. `differ`: one guardian said yes, and another no',
    query: pageQuery.extend({ list: z.enum(LISTS, oneOf(LISTS)).default('all') }),
    reply: pageOf(pupilReach),
  },
  'GET /notices/:id/export': {
    summary: 'The same as a spreadsheet',
    query: z.object({ format: fileFormat }),
    ...spreadsheet,
  },
  'GET /notices/:id/attachment': {
    summary: "A notice's attachment",
    downloads: ATTACHMENT_TYPES,
    reply: z.custom<Blob>(),
  },
  'POST /notices/:id/resend': {
    summary: 'Send it again to those who were not reached or, once an hour, who have not answered',
    body: z.strictObject({
      to: z
        .enum(['not-reached', 'unanswered'], oneOf(['not-reached', 'unanswered']))
        .default('not-reached'),
    }),
    reply: z.object({ families: z.number().describe('Those to whom a message can go') }),
  },
  'POST /notices/:id/withdraw': {
    summary: "Stop a notice that was sent by mistake, and take it off the families' pages",
    reply: message,
  },
  'GET /family-notices': {
    summary: "The notices for the caller's children, newest first",
    query: pageQuery,
    reply: pageOf(familyNotice),
  },
  'POST /notices/:id/answer': {
    summary: 'Answer a notice or a rehearsal, or change the answer',
    body: z.strictObject({
      answer,
      studentId: id.optional().describe("Left out, it is for each of the caller's children"),
    }),
    reply: familyNotice,
  },
} as const;
