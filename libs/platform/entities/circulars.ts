import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { Language } from '#domain/language';
import type {
  AttachmentType,
  CircularAnswer as Answer,
  CircularAudience,
  CircularKind,
  ClosureFacts,
  Question,
} from '#domain/circulars';
import type { Progress } from '#domain/school/reach';

/** A notice, the news of a closure, or a rehearsal. */
export const Circular = defineEntity({
  name: 'Circular',
  properties: {
    id: p.uuid().primary(),
    position: p.bigint('string').autoincrement(),
    schoolId: p.uuid(),
    kind: p.text().$type<CircularKind>(),
    audience: p.json<CircularAudience>(),
    /** For readers whose language has no translation. */
    text: p.text().nullable(),
    translations: p.json<Partial<Record<Language, string>>>(),
    asks: p.text().$type<Question>().nullable(),
    closure: p.json<ClosureFacts>().nullable(),
    authorId: p.uuid().nullable(),
    author: p.text().nullable(),
    createdAt: p.datetime(),
    round: p.integer(),
    remindedAt: p.datetime().nullable(),
    withdrawnAt: p.datetime().nullable(),
    /** When its list is to be fixed as it stands. Null once that is done. */
    settlesAt: p.datetime().nullable(),
  },
});
export type Circular = InferEntity<typeof Circular>;

export const CircularPupil = defineEntity({
  name: 'CircularPupil',
  properties: {
    schoolId: p.uuid(),
    circularId: p.uuid().primary(),
    studentId: p.uuid().primary(),
    family: p.integer(),
    isDue: p.boolean(),
    standing: p.text().$type<Progress>().nullable(),
    reasons: p.array().nullable(),
  },
});

export const CircularAnswer = defineEntity({
  name: 'CircularAnswer',
  properties: {
    schoolId: p.uuid(),
    circularId: p.uuid().primary(),
    studentId: p.uuid().primary(),
    contactId: p.uuid().primary(),
    accountId: p.uuid().nullable(),
    address: p.text().nullable(),
    answeredBy: p.text().nullable(),
    answer: p.text().$type<Answer>(),
    /** A change of mind moves only `answeredAt`. */
    firstAt: p.datetime(),
    answeredAt: p.datetime(),
  },
});

export const CircularAttachment = defineEntity({
  name: 'CircularAttachment',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    circularId: p.uuid().nullable(),
    uploadedBy: p.uuid().nullable(),
    type: p.text().$type<AttachmentType>(),
    bytes: p.blob(),
    createdAt: p.datetime(),
  },
});
