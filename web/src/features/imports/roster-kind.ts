import type { RosterField } from '#contracts/roster';
import type { ImportKind } from './import-form';

const fields: Record<RosterField, string> = {
  name: "Pupil's name",
  firstName: 'First name',
  middleName: 'Middle name',
  lastName: 'Last name',
  class: 'Class',
  section: 'Section',
  admissionNo: 'Admission number',
  rollNo: 'Roll number',
  pen: 'PEN (UDISE+)',
  dateOfBirth: 'Date of birth',
  admissionDate: 'Date of admission',
  address: 'Home address',
  fatherName: "Father's name",
  fatherPhone: "Father's phone",
  fatherEmail: "Father's email",
  motherName: "Mother's name",
  motherPhone: "Mother's phone",
  motherEmail: "Mother's email",
  guardianName: "Guardian's name",
  guardianPhone: "Guardian's phone",
  guardianEmail: "Guardian's email",
  guardian2Name: "Second guardian's name",
  guardian2Phone: "Second guardian's phone",
  guardian2Email: "Second guardian's email",
  guardian3Name: "Third guardian's name",
  guardian3Phone: "Third guardian's phone",
  guardian3Email: "Third guardian's email",
  guardian4Name: "Fourth guardian's name",
  guardian4Phone: "Fourth guardian's phone",
  guardian4Email: "Fourth guardian's email",
  phone: "Family's phone",
  email: "Family's email",
};

export const ROSTER_KIND: ImportKind = {
  lead: 'Use the list your office already has, with one pupil a row. You see a preview first.',
  fileLabel: 'Roster file',
  unit: 'pupil',
  fields,
  template: {
    name: 'haazir-roster-template.csv',
    headers:
      'Admission No,Name,Class,Section,Roll No,Date of Birth,Guardian Name,Guardian Phone,Guardian Email',
  },
  done: { title: 'Roster imported', text: 'No mail has been sent to families.' },
};
