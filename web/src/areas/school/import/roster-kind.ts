import type { RosterField } from '#contracts/school/roster-import';
import { plural, t, tAs } from '#domain/language';
import { FURTHER } from '#domain/school/contacts';
import type { ImportKind } from './import-form';

type FurtherField = Extract<
  RosterField,
  `${'guardian' | 'emergency' | 'phone' | 'email'}${number}${string}`
>;

const furtherFields = Object.fromEntries(
  FURTHER.flatMap((number): [FurtherField, string][] => [
    [`guardian${number}Name`, t('Guardian {{number}}: name', { number })],
    [`guardian${number}Phone`, t('Guardian {{number}}: phone', { number })],
    [`guardian${number}Email`, t('Guardian {{number}}: email', { number })],
    [`phone${number}`, t("Family's phone {{number}}", { number })],
    [`email${number}`, t("Family's email {{number}}", { number })],
    [`emergency${number}Name`, t('Emergency contact {{number}}: name', { number })],
    [`emergency${number}Phone`, t('Emergency contact {{number}}: phone', { number })],
  ]),
) as Record<FurtherField, string>;

const fields: Record<RosterField, string> = {
  name: t("Pupil's name"),
  firstName: t('First name'),
  middleName: t('Middle name'),
  lastName: t('Last name'),
  class: t('Class'),
  section: t('Section'),
  admissionNo: t('Admission number'),
  rollNo: t('Roll number'),
  pen: t('PEN (UDISE+)'),
  dateOfBirth: t('Date of birth'),
  admissionDate: t('Date of admission'),
  status: t('Status (studying or left)'),
  leavingDate: t('Date of leaving'),
  address: t('Home address'),
  address2: t('Address, line 2'),
  address3: t('Address, line 3'),
  city: t('City or village'),
  district: t('District'),
  state: tAs('address', 'State'),
  pinCode: t('PIN code'),
  fatherName: t("Father's name"),
  fatherPhone: t("Father's phone"),
  fatherEmail: t("Father's email"),
  motherName: t("Mother's name"),
  motherPhone: t("Mother's phone"),
  motherEmail: t("Mother's email"),
  guardianName: t("Guardian's name"),
  guardianPhone: t("Guardian's phone"),
  guardianEmail: t("Guardian's email"),
  phone: t("Family's phone"),
  email: t("Family's email"),
  emergencyName: t("Emergency contact's name"),
  emergencyPhone: t("Emergency contact's phone"),
  medicalNote: t('Medical note'),
  custodyNote: t('Custody note'),
  shift: t('Shift'),
  bus: t('Bus or route'),
  stop: t('Bus stop'),
  homeBus: t('Bus home, if different'),
  homeStop: t('Stop on the way home, if different'),
  transport: t('Transport (school bus or own)'),
  ...furtherFields,
};

export const ROSTER_KIND: ImportKind = {
  lead: t('Use the list your office already has, with one pupil a row. You see a preview first.'),
  fileLabel: t('Roster file'),
  importLabel: (count) => plural('Import {{count}} pupil', 'Import {{count}} pupils', count),
  tally: ({ created, updated, unchanged }) =>
    plural(
      '{{count}} new pupil, {{updated}} updated and {{unchanged}} unchanged.',
      '{{count}} new pupils, {{updated}} updated and {{unchanged}} unchanged.',
      created,
      { updated, unchanged },
    ),
  fields,
  template: {
    name: 'haazir-roster-template.csv',
    headers:
      'Admission No,Name,Class,Section,Roll No,Date of Birth,Guardian Name,Guardian Phone,Guardian Email,Bus,Stop',
  },
  done: { title: t('Roster imported'), text: t('No mail has been sent to families.') },
};
