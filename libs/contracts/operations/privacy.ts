import { z } from 'zod';
import { id, instant, line, message, pageOf, pageQuery } from '../fields.js';

export const ZIP = 'application/zip';
const archive = { downloads: [ZIP], reply: z.custom<Blob>() } as const;

const schoolPrivacy = z.object({
  parents: z.number().describe('Accounts that are linked to a pupil'),
  agreed: z.number().describe('Those of them that have agreed to the current notice'),
  erased: z.number().describe('Pupils'),
  erasures: z.array(z.object({ id, by: z.string(), at: instant })).describe('The last ten'),
});
export type SchoolPrivacy = z.output<typeof schoolPrivacy>;

const accessEntry = z.object({
  id,
  at: instant,
  action: z.enum(['export-school', 'export-roster', 'export-reach', 'erase-pupil']),
  by: z.string().nullable().describe('Null if the account has gone'),
  role: z.string().describe('At the time, such as head'),
});
export type AccessEntry = z.output<typeof accessEntry>;

export const privacyRoutes = {
  'GET /account/export': {
    summary: "The parent's own data and their children's, as a ZIP of CSV files",
    ...archive,
  },
  'GET /school/privacy': {
    summary: 'How many parents have agreed to the notice, and the record of erasures',
    reply: schoolPrivacy,
  },
  'GET /school/access-record': {
    summary: "Who exported or erased the school's records, newest first",
    query: pageQuery,
    reply: pageOf(accessEntry),
  },
  'GET /school/export': {
    summary:
      "All of the school's data at one moment, as a ZIP of CSV files. Needs reauthentication",
    ...archive,
  },
  'POST /students/:id/erase': {
    summary:
      'Erase everything about a pupil who has left. It needs reauthentication, and cannot be undone',
    body: z.object({ name: line(200).describe("The pupil's name, as confirmation") }),
    reply: message,
  },
} as const;
