import type { ClosingNotice } from '#domain/messages/notices';
import type { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { chooseStaff, readStaff, type StaffMember } from '../../messages/delivery/recipients.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import type { ClosingShift } from './closing-shifts.js';
import type { ClosingPupil } from './read-closing.js';

/** Whose turn it is to hear of this pupil. */
export function turnOf(pupil: ClosingPupil, now: Date): ('office' | 'head')[] {
  const { deadlines, isOfficeTold, isHeadTold } = pupil;
  if (!deadlines) return [];
  return [
    ...(!isOfficeTold && deadlines.officeAt <= now ? (['office'] as const) : []),
    ...(!isHeadTold && deadlines.headAt <= now ? (['head'] as const) : []),
  ];
}

function topicOf({ standing, deadlines }: ClosingPupil): ClosingNotice['topic'] {
  if (deadlines?.missingAt) return 'waiting';
  return standing === 'awaits-bus' || standing === 'stays-back' ? standing : 'waiting';
}

/** Tells whoever is due: one message to a person for each kind of wait. The caller holds the classes' locks. */
export async function chaseClosing(
  tx: Tx,
  school: School,
  { schoolId, shiftId, date }: ClosingShift,
  pupils: ClosingPupil[],
  dueAt: Date,
): Promise<void> {
  const due = pupils.filter((pupil) => turnOf(pupil, tx.now).length > 0);
  if (due.length === 0) return;
  await tx.query(
    `insert into closing_chase as old (school_id, office_told_at, student_id, waits_since, is_head_told)
     select $1, $2, * from unnest($3::uuid[], $4::timestamptz[], $5::boolean[])
     on conflict (student_id) do update
       set waits_since = excluded.waits_since, is_head_told = excluded.is_head_told,
         office_told_at = case when old.waits_since = excluded.waits_since then old.office_told_at else $2 end`,
    [
      schoolId,
      dueAt,
      due.map(({ studentId }) => studentId),
      due.map(({ since }) => since),
      due.map((pupil) => turnOf(pupil, tx.now).includes('head')),
    ],
  );

  const staff = await readStaff(tx, { schoolId, classId: null, date });
  const isFor = (member: StaffMember, pupil: ClosingPupil): boolean =>
    chooseStaff(staff, turnOf(pupil, tx.now), [pupil.studentId]).includes(member);
  for (const member of staff.filter(({ role }) => role === 'head' || role === 'office')) {
    const theirs = due.filter((pupil) => isFor(member, pupil));
    for (const [topic, own] of Map.groupBy(theirs, topicOf)) {
      const about = (): string[] => own.map(({ studentId }) => studentId);
      await sendNotice(tx, { schoolId, approved: true, about }, [member], () => ({
        ...{ type: 'not-handed-over', school: school.name, date, shiftId, topic },
        pupils: own.map(({ name, className }) => `${name} (${className})`),
        buses:
          topic === 'awaits-bus' ? [...new Set(own.flatMap(({ busName }) => busName ?? []))] : [],
        mayAlarm: own.some(({ deadlines }) => deadlines?.missingAt),
      }));
    }
  }
}
