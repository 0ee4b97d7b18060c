import { Controller } from '@nestjs/common';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { Input, Route, type UserInput } from '../../http/route.js';
import { readClassResults } from './class-results.js';
import { listResults } from './pupil-results.js';
import { readClassCards, readPupilCard } from './report-cards.js';

@Controller()
export class ReportCardsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /students/:id/performance', 'parent or staff')
  pupilResults(
    @Input() { caller, id, query }: UserInput<'GET /students/:id/performance'>,
  ): Promise<Reply<'GET /students/:id/performance'>> {
    return listResults(this.platform.db, caller, id, query);
  }

  @Route('GET /classes/:id/results', 'staff')
  results(
    @Input() { caller, id, query }: UserInput<'GET /classes/:id/results'>,
  ): Promise<Reply<'GET /classes/:id/results'>> {
    return readClassResults(this.platform.db, caller, id, query.examId);
  }

  @Route('GET /students/:id/report-card', 'parent or staff')
  pupilCard(
    @Input() { caller, id, query }: UserInput<'GET /students/:id/report-card'>,
  ): Promise<Reply<'GET /students/:id/report-card'>> {
    return readPupilCard(this.platform.db, caller, id, query);
  }

  @Route('GET /classes/:id/report-cards', 'staff')
  classCards(
    @Input() { caller, id, query }: UserInput<'GET /classes/:id/report-cards'>,
  ): Promise<Reply<'GET /classes/:id/report-cards'>> {
    return readClassCards(this.platform.db, caller, id, query);
  }
}
