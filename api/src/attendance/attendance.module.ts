import { Module } from '@nestjs/common';
import { AnalyticsController } from './analytics/analytics.controller.js';
import { AttendanceImportController } from './import/attendance-import.controller.js';
import { LeaveController } from './leave/leave.controller.js';
import { LookupsController } from './lookups/lookups.controller.js';
import { MarksController } from './marks/marks.controller.js';
import { RegistersController } from './registers/registers.controller.js';
import { ReportsController } from './reports/reports.controller.js';
import { RollSheetController } from './roll-sheet/roll-sheet.controller.js';

@Module({
  controllers: [
    AnalyticsController,
    AttendanceImportController,
    LeaveController,
    LookupsController,
    MarksController,
    RegistersController,
    ReportsController,
    RollSheetController,
  ],
})
export class AttendanceModule {}
