import { z } from 'zod';
import { grade, id, instant, message, pageOf, pageQuery } from './fields.js';
import { guardian, pupil } from './roster.js';

const child = z.object({
  id: id.nullable().describe('Null until the link is active'),
  name: z.string().describe('As the parent typed it, until the link is active'),
  link: z.enum(['active', 'pending']),
  schoolName: z.string(),
  schoolPhone: z.string(),
});
export type Child = z.output<typeof child>;

const guardianLink = z.object({
  id,
  status: z.enum(['pending', 'active']),
  parent: z.object({ name: z.string(), email: z.string(), phone: z.string().nullable() }),
  childName: z.string().describe('As typed while pending, then as on the roster'),
  grade,
  section: z.string(),
  studentId: id.nullable(),
  requestedAt: instant,
  candidates: z
    .array(
      pupil
        .pick({ id: true, name: true, admissionNo: true, rollNo: true })
        .extend({ guardians: z.array(guardian) }),
    )
    .describe('While pending: the pupils whom the typed name fits'),
});
export type GuardianLinkView = z.output<typeof guardianLink>;

export const familyRoutes = {
  'GET /children': { summary: "The parent's children", query: pageQuery, reply: pageOf(child) },
  'GET /guardian-links': {
    summary: "Parents' requests to be linked to a pupil, and active links",
    query: pageQuery.extend({ status: z.enum(['pending', 'active']).optional() }),
    reply: pageOf(guardianLink),
  },
  'POST /guardian-links/:id/approve': {
    summary: 'Approve a request; name the pupil when the typed name fits several',
    body: z.object({ studentId: id.optional() }).prefault({}),
    reply: message,
  },
  'DELETE /guardian-links/:id': {
    summary: "Decline a request, or end an active link and that parent's alerts",
    reply: message,
  },
} as const;
