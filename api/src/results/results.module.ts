import { Module } from '@nestjs/common';
import { ExamsController } from './exams/exams.controller.js';
import { SubjectsController } from './exams/subjects.controller.js';
import { ReportCardsController } from './report-cards/report-cards.controller.js';

@Module({
  controllers: [ExamsController, SubjectsController, ReportCardsController],
})
export class ResultsModule {}
