import { z } from 'zod';
import { FURTHER } from '#domain/school/contacts';
import { day, grade, id, line } from '../fields.js';
import { answers, dryRun, importCounts, mappingTo } from '../imports.js';

const furtherFields = (n: (typeof FURTHER)[number]) =>
  [
    `guardian${n}Name`,
    `guardian${n}Phone`,
    `guardian${n}Email`,
    `phone${n}`,
    `email${n}`,
    `emergency${n}Name`,
    `emergency${n}Phone`,
  ] as const;

/** What a column of a roster file can stand for. `phone` and `email` say not whose they are. */
export const ROSTER_FIELDS = [
  'admissionNo',
  'pen',
  'name',
  'firstName',
  'middleName',
  'lastName',
  'class',
  'section',
  'rollNo',
  'dateOfBirth',
  'admissionDate',
  'status',
  'leavingDate',
  'address',
  'address2',
  'address3',
  'city',
  'district',
  'state',
  'pinCode',
  'fatherName',
  'fatherPhone',
  'fatherEmail',
  'motherName',
  'motherPhone',
  'motherEmail',
  'guardianName',
  'guardianPhone',
  'guardianEmail',
  'phone',
  'email',
  'emergencyName',
  'emergencyPhone',
  'medicalNote',
  'custodyNote',
  'shift',
  'transport',
  'bus',
  'stop',
  'homeBus',
  'homeStop',
  ...FURTHER.flatMap(furtherFields),
] as const;
export type RosterField = (typeof ROSTER_FIELDS)[number];

const rosterField = z.enum(ROSTER_FIELDS).nullable();

const listedPupil = z.object({
  name: z.string(),
  admissionNo: z.string().nullable(),
  className: z.string(),
});
export type ListedPupil = z.output<typeof listedPupil>;

const pupilInFile = listedPupil.extend({ sheet: z.string().nullable(), row: z.number() });

const change = z.object({
  what: z.string().describe('Such as "Class" or "Email of Imran Joshi"'),
  from: z.string().nullable(),
  to: z.string(),
});
export type PupilChange = z.output<typeof change>;

const addressChange = z.object({
  guardian: z.string().nullable(),
  kind: z.enum(['email', 'phone']),
  from: z.string().nullable(),
  to: z.string(),
  pupils: z.array(listedPupil).describe('All whose alerts it affects, in the file or not'),
  endsAccess: z.boolean().describe('A parent who signs in with the old address loses access'),
});
export type AddressChange = z.output<typeof addressChange>;

const importPreview = z.object({
  columns: z.array(z.object({ header: z.string(), field: rosterField })),
  newClasses: z.array(z.string()),
  created: z.array(pupilInFile.extend({ firstDay: day })),
  changed: z.array(pupilInFile.extend({ changes: z.array(change) })),
  addressChanges: z.array(addressChange).describe('For pupils who are already on the roster'),
  missing: z.array(listedPupil).describe("In the file's classes but not in the file; they stay"),
  unreachable: z
    .array(pupilInFile)
    .describe('Pupils with no guardian whom mail, or SMS if it is on, reaches'),
  notes: z
    .array(
      pupilInFile.extend({
        studentId: id.describe("In a dry run, a new pupil's is not the one that they will get"),
        medicalNote: z.string().nullable(),
        custodyNote: z.string().nullable(),
      }),
    )
    .describe('Pupils with a new or changed note, and that note. An import bars nobody'),
  buses: z
    .array(
      z.object({
        name: z.string(),
        isNew: z.boolean(),
        riders: z.number(),
        newStops: z.array(z.string()),
      }),
    )
    .describe('Buses on which pupils get a new place or stop, with the number of those pupils'),
  unreachableFamilies: z.number().describe('The same, counting siblings once'),
});
export type ImportPreview = z.output<typeof importPreview>;

const importResult = importCounts.extend({
  preview: importPreview.optional().describe('What was done, or with `dryRun` what would be'),
});
export type ImportResult = z.output<typeof importResult>;

export const rosterImportRoutes = {
  'POST /roster/imports': {
    summary: 'Import pupils and their guardians from a file, all or nothing',
    form: z.object({
      grade: grade.optional(),
      section: line(20).optional(),
      joinedOn: day.optional(),
      mapping: mappingTo(rosterField, '{"Child": "name"}').optional(),
      answers,
      dryRun,
    }),
    reply: importResult,
  },
} as const;
