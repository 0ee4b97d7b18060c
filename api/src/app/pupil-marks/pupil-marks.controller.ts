import { Controller } from '@nestjs/common';
import type { PupilDay } from '#contracts/attendance/marks';
import type { Reply } from '#contracts/routes';
import type { Status } from '#domain/marks';
import { describeReason } from '#domain/mark-reasons';
import { Platform } from '#platform/platform';
import { takeBackAssurance } from '#core/safety/issues/contradiction';
import { addToTimeline } from '#core/safety/issues/issue-case';
import { lockSearch } from '#core/safety/issues/lock-issue';
import { correctedTime } from '#domain/device-time';
import { reasonOf, writeNote } from '../../attendance/leave/leave-notes.js';
import { correctPupil, markPupil } from '../../attendance/marks/mark-pupil.js';
import { readPupilDay } from '../../attendance/marks/pupil.queries.js';
import { refuseBarredStaff } from '../../http/barred-staff.js';
import type { Caller } from '../../http/caller.js';
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { findPupil, type Pupil } from '../../school/access/find-pupil.js';
import { saveRegister } from '../../attendance/registers/save-register.js';
import { answerSearches } from './answer-searches.js';

/** A mark or a leave note belongs to attendance, and also speaks to a search that is on. */
@Controller()
export class PupilMarksController {
  constructor(private readonly platform: Platform) {}

  @Route('PUT /classes/:id/registers/:date', 'staff')
  async register(
    @Input() { caller, id, date, body }: StaffInput<'PUT /classes/:id/registers/:date'>,
  ): Promise<Reply<'PUT /classes/:id/registers/:date'>> {
    const { db } = this.platform;
    const takenAt = body.takenAt ? correctedTime(db.now, body.takenAt, body.sentAt) : undefined;
    const found = body.marks.flatMap(({ studentId, endsSearch }) => (endsSearch ? studentId : []));
    refuseBarredStaff(caller, found);
    const saved = await saveRegister(db, caller, id, date, { ...body, takenAt });
    // A register that is sent again must not end a search that has begun since.
    if (saved > 0 || takenAt) await answerSearches(db, caller, date, body.marks, takenAt);
    return { saved, unchanged: body.marks.length - saved };
  }

  @Route('PUT /students/:id/attendance/:date', 'parent or staff')
  async mark(
    @Input() { caller, id, date, body }: UserInput<'PUT /students/:id/attendance/:date'>,
  ): Promise<PupilDay> {
    const { db } = this.platform;
    const pupil = await findPupil(db, caller, id);
    await markPupil(db, caller, pupil, date, body.status);
    return this.afterMark(caller, pupil, date, body);
  }

  @Route('POST /students/:id/attendance/:date/corrections', 'parent or staff')
  async correct(
    @Input()
    { caller, id, date, body }: UserInput<'POST /students/:id/attendance/:date/corrections'>,
  ): Promise<PupilDay> {
    const { db } = this.platform;
    const pupil = await findPupil(db, caller, id);
    await db.transaction((tx) => correctPupil(tx, caller, pupil, date, body));
    return this.afterMark(caller, pupil, date, body);
  }

  @Route('POST /students/:id/leave-notes', 'parent')
  writeNote(
    @Input() { caller, id, body }: UserInput<'POST /students/:id/leave-notes'>,
  ): Promise<Reply<'POST /students/:id/leave-notes'>> {
    return this.platform.db.transaction(async (tx) => {
      const pupil = await findPupil(tx, caller, id);
      const { current, today } = pupil;
      const search = body.from === today ? await lockSearch(tx, current, today) : null;
      const note = await writeNote(tx, caller, pupil, body, search !== null);
      if (search)
        await addToTimeline(tx, search, {
          type: 'note',
          by: caller.name,
          text: describeReason(reasonOf(note)),
        });
      return { id: note.id, missingIssueId: search?.id ?? null };
    });
  }

  /** Nearly every mark is of a day with no issue, and needs no second transaction. */
  private async afterMark(
    caller: Caller,
    pupil: Pupil,
    date: string,
    mark: { status: Status; endsSearch?: boolean },
  ) {
    const { db } = this.platform;
    const { status } = mark;
    if (caller.role)
      await answerSearches(db, caller, date, [{ ...mark, studentId: pupil.student.id }]);
    const day = await readPupilDay(db, caller, pupil, date);
    const { issueId } = day;
    if (issueId && caller.userType === 'parent' && (status === 'present' || status === 'half-day'))
      await db.transaction((tx) => takeBackAssurance(tx, issueId, caller.accountId));
    return day;
  }
}
