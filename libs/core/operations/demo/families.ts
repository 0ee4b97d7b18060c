import type { Language } from '#domain/language';
import { DEMO_ACCOUNTS, DEMO_MOBILES } from '#domain/operations/demo';
import type { Contact } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';
import { forgetOptIns, recordOptIn } from '../../messages/choices/opt-ins.js';
import { clearPhones } from '../../messages/delivery/demo-inbox.js';
import {
  addActiveLink,
  setContactLanguages,
  storeContacts,
  tieContacts,
} from '../../school/families/save-contacts.js';
import { saveEnrolments, savePupils } from '../../school/roster/save-roster.js';
import { FAMILIES, GUARDIANS, PUPILS } from './names.js';
import { DEMO, demoId } from './school.js';

/** By surname. Every other family reads the school's language. */
const READERS: Record<string, Language> = {
  ...{ Yadav: 'hi', Mishra: 'hi', Chauhan: 'hi', Kulkarni: 'mr', Joshi: 'mr' },
  ...{ Bose: 'bn', Das: 'bn', Iyer: 'ta', Pillai: 'ta', Reddy: 'te', Rao: 'te' },
};

/** The guardians who have an account, by their child's class and roll number. One is also a teacher. */
const LINKED = [
  { key: '5th-A 1', accountId: DEMO.parentId, contact: { email: DEMO_ACCOUNTS.parent.email } },
  {
    key: '2nd-A 28',
    accountId: DEMO.teacherId,
    contact: {
      name: DEMO.teacherName,
      email: DEMO_ACCOUNTS.teacher.email,
      phone: DEMO_MOBILES.teacher,
    },
  },
];

/** 30 invented pupils a class, each with a guardian. */
export async function addDemoFamilies(
  tx: Tx,
  classes: { id: string; name: string }[],
  firstDay: string,
): Promise<void> {
  const { schoolId } = DEMO;
  const demoClass = classes.findIndex(({ id }) => id === DEMO.classId);
  const pupils = [];
  const enrolments = [];
  const contacts: Pick<Contact, 'id' | 'name' | 'phone' | 'email' | 'language'>[] = [];
  const ties = [];
  const onPaper = [];
  for (const [c, { id: classId, name: className }] of classes.entries()) {
    for (const [p, first] of PUPILS.entries()) {
      const rollNo = String(p + 1);
      const key = `${className} ${rollNo}`;
      const number = c * PUPILS.length + p + 1;
      const turn = c - demoClass + FAMILIES.length;
      const family = FAMILIES[(p + turn * 7) % FAMILIES.length] ?? '';
      const studentId = demoId(`pupil ${key}`);
      const contactId = demoId(`contact ${key}`);
      const phone = String(5_550_000_000 + number);
      // One family in five has only a mobile, and two in three have agreed to WhatsApp.
      const email = p % 5 === 1 ? null : `family${number}@demo.example`;
      if (p % 3 !== 0) onPaper.push(phone);
      pupils.push({
        id: studentId,
        name: `${first} ${family}`,
        admissionNo: String(1000 + number),
        dateOfBirth: `${2020 - Math.floor(c / 3)}-01-15`,
        address: `${rollNo} Demo Enclave, New Delhi`,
      });
      enrolments.push({ id: demoId(`enrolment ${key}`), studentId, classId, rollNo, firstDay });
      contacts.push({
        id: contactId,
        name: `${GUARDIANS[p % GUARDIANS.length] ?? ''} ${family}`,
        phone,
        email,
        language: READERS[family] ?? null,
        ...LINKED.find((link) => link.key === key)?.contact,
      });
      ties.push({ studentId, contactId, kind: 'guardian' as const, position: 1 });
    }
  }
  await savePupils(tx, schoolId, pupils);
  await saveEnrolments(tx, schoolId, enrolments);
  await storeContacts(tx, schoolId, contacts);
  await setContactLanguages(tx, contacts);
  await tieContacts(tx, schoolId, ties);
  await forgetOptIns(
    tx,
    contacts.flatMap(({ phone }) => phone ?? []),
  );
  await recordOptIn(tx, onPaper, { how: 'paper', accountId: DEMO.headId, schoolId });
  for (const { key, accountId } of LINKED) {
    const studentId = demoId(`pupil ${key}`);
    await addActiveLink(tx, {
      id: demoId(studentId === DEMO.childId ? 'link' : `link ${key}`),
      ...{ schoolId, accountId, studentId, contactId: demoId(`contact ${key}`) },
      typedName: pupils.find(({ id }) => id === studentId)?.name ?? '',
      typedClassId: demoId(`class ${key.replace(/ .*/, '')}`),
    });
  }
}

/** Undoes a STOP from a demo account's phone, and takes from the demo families' phones what could still be answered. */
export async function resetDemoPhones(tx: Tx): Promise<void> {
  const contacts = await tx.query(
    `select phone as "phone!" from contact where school_id = $1 and phone is not null`,
    [DEMO.schoolId],
  );
  await clearPhones(tx, [...contacts.map(({ phone }) => phone), ...Object.values(DEMO_MOBILES)]);
  await forgetOptIns(tx, Object.values(DEMO_MOBILES));
  await recordOptIn(tx, [DEMO_MOBILES.parent], { how: 'tick', accountId: DEMO.parentId });
  await recordOptIn(tx, [DEMO_MOBILES.teacher], { how: 'tick', accountId: DEMO.teacherId });
}
