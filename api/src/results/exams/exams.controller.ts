import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import { type Reply, ROUTES } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { HeavyWork } from '../../heavy-work/heavy-work.js';
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { readUpload } from '../../files/read-upload.js';
import { deleteExam, editExam, publishExam } from './change-exam.js';
import { createExam, createSitting } from './create-exams.js';
import { listDeletedExams } from './deleted-exams.js';
import { listExams, listUpcoming, listUpcomingOf, readExam } from './exams.queries.js';
import { listExamChanges, listPupilChanges } from './history.js';
import { saveScores } from './save-scores.js';
import { listScores, readSummary } from './scores.queries.js';

@Controller()
export class ExamsController {
  constructor(
    private readonly platform: Platform,
    private readonly heavyWork: HeavyWork,
  ) {}

  @Route('GET /exams', 'staff')
  list(@Input() { caller, query }: StaffInput<'GET /exams'>): Promise<Reply<'GET /exams'>> {
    return listExams(this.platform.db, caller, query);
  }

  @Route('POST /exams', 'staff')
  create(@Input() { caller, body }: StaffInput<'POST /exams'>): Promise<Reply<'POST /exams'>> {
    return this.platform.db.transaction((tx) => createExam(tx, caller, body));
  }

  @Route('POST /exam-sittings', 'staff')
  createMany(
    @Input() { caller, body }: StaffInput<'POST /exam-sittings'>,
  ): Promise<Reply<'POST /exam-sittings'>> {
    return this.platform.db.transaction((tx) => createSitting(tx, caller, body));
  }

  @Route('GET /exams/:id', 'staff')
  read(@Input() { caller, id }: StaffInput<'GET /exams/:id'>): Promise<Reply<'GET /exams/:id'>> {
    return readExam(this.platform.db, caller, id);
  }

  @Route('PATCH /exams/:id', 'staff')
  async edit(@Input() { caller, id, body }: StaffInput<'PATCH /exams/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => editExam(tx, caller, id, body));
    return { message: t('Exam saved') };
  }

  @Route('DELETE /exams/:id', 'staff')
  async remove(@Input() { caller, id }: StaffInput<'DELETE /exams/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => deleteExam(tx, caller, id));
    return { message: t('Exam deleted') };
  }

  @Route('GET /deleted-exams', 'head or office')
  deleted(
    @Input() { caller, query }: StaffInput<'GET /deleted-exams'>,
  ): Promise<Reply<'GET /deleted-exams'>> {
    return listDeletedExams(this.platform.db, caller.schoolId, query);
  }

  @Route('GET /upcoming-exams', 'staff')
  upcoming(
    @Input() { caller, query }: StaffInput<'GET /upcoming-exams'>,
  ): Promise<Reply<'GET /upcoming-exams'>> {
    return listUpcoming(this.platform.db, caller, query);
  }

  @Route('GET /students/:id/upcoming-exams', 'parent or staff')
  upcomingOf(
    @Input() { caller, id, query }: UserInput<'GET /students/:id/upcoming-exams'>,
  ): Promise<Reply<'GET /students/:id/upcoming-exams'>> {
    return listUpcomingOf(this.platform.db, caller, id, query);
  }

  @Route('GET /exams/:id/marks', 'staff')
  scores(
    @Input() { caller, id, query }: StaffInput<'GET /exams/:id/marks'>,
  ): Promise<Reply<'GET /exams/:id/marks'>> {
    return listScores(this.platform.db, caller, id, query);
  }

  @Route('PUT /exams/:id/marks', 'staff')
  save(
    @Input() { caller, id, body }: StaffInput<'PUT /exams/:id/marks'>,
  ): Promise<Reply<'PUT /exams/:id/marks'>> {
    return this.platform.db.transaction((tx) => saveScores(tx, caller, id, body));
  }

  @Route('POST /exams/:id/imports', 'staff')
  async import(
    @Input() { caller, id, request }: StaffInput<'POST /exams/:id/imports'>,
  ): Promise<Reply<'POST /exams/:id/imports'>> {
    const upload = await readUpload(request, ROUTES['POST /exams/:id/imports'].form);
    return this.heavyWork.run('importMarks', caller, id, upload);
  }

  @Route('POST /exams/:id/publish', 'staff')
  async publish(@Input() { caller, id }: StaffInput<'POST /exams/:id/publish'>): Promise<Done> {
    await this.platform.db.transaction((tx) => publishExam(tx, caller, id));
    return { message: t('Marks published') };
  }

  @Route('GET /exams/:id/summary', 'staff')
  summary(
    @Input() { caller, id }: StaffInput<'GET /exams/:id/summary'>,
  ): Promise<Reply<'GET /exams/:id/summary'>> {
    return readSummary(this.platform.db, caller, id);
  }

  @Route('GET /exams/:id/changes', 'staff')
  changes(
    @Input() { caller, id, query }: StaffInput<'GET /exams/:id/changes'>,
  ): Promise<Reply<'GET /exams/:id/changes'>> {
    return listExamChanges(this.platform.db, caller, id, query);
  }

  @Route('GET /students/:id/mark-changes', 'parent or staff')
  changesOf(
    @Input() { caller, id, query }: UserInput<'GET /students/:id/mark-changes'>,
  ): Promise<Reply<'GET /students/:id/mark-changes'>> {
    return listPupilChanges(this.platform.db, caller, id, query);
  }
}
