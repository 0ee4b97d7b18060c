import { Controller, type StreamableFile } from '@nestjs/common';
import type {
  EarlyWarning,
  MonthlyRegister,
  Outlook,
  Shortage,
} from '#contracts/attendance/reports';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { announce } from '#platform/outbox/enqueue';
import { configureSchools } from '#core/school/settings/school';
import { writeListing } from '../../files/download.js';
import { fileReply } from '../../files/file-reply.js';
import { HeavyWork } from '../../heavy-work/heavy-work.js';
import { withoutBarredPupils } from '../../http/barred-staff.js';
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { registerListing } from './listings.js';
import { readMonthlyRegister } from './monthly-register.js';
import { readEarlyWarning, readOutlook } from '../early-warning/outlook.queries.js';
import { sendWarnings } from '../early-warning/send-warnings.js';
import { readShortage } from './shortage.queries.js';

@Controller()
export class ReportsController {
  constructor(
    private readonly platform: Platform,
    private readonly heavyWork: HeavyWork,
  ) {}

  @Route('GET /students/:id/outlook', 'parent or staff')
  outlook(
    @Input() { caller, id, query }: UserInput<'GET /students/:id/outlook'>,
  ): Promise<Outlook> {
    return readOutlook(this.platform.db, caller, id, query.until);
  }

  @Route('GET /reports/early-warning', 'staff')
  earlyWarning(
    @Input() { caller, query }: StaffInput<'GET /reports/early-warning'>,
  ): Promise<EarlyWarning> {
    return readEarlyWarning(this.platform.db, caller, query.classId);
  }

  @Route('PUT /school/attendance-threshold', 'head or office')
  async threshold(
    @Input() { caller, body }: StaffInput<'PUT /school/attendance-threshold'>,
  ): Promise<Reply<'PUT /school/attendance-threshold'>> {
    await this.platform.db.transaction(async (tx) => {
      await configureSchools(tx, caller.schoolId, body);
      announce(tx, caller.schoolId, { stale: [{ key: '*' }] });
    });
    return body;
  }

  @Route('POST /attendance-warnings', 'head or office')
  warn(
    @Input() { caller, body }: StaffInput<'POST /attendance-warnings'>,
  ): Promise<Reply<'POST /attendance-warnings'>> {
    return this.platform.db.transaction((tx) => sendWarnings(tx, caller, body));
  }

  @Route('GET /reports/shortage', 'staff')
  shortage(@Input() { caller, query }: StaffInput<'GET /reports/shortage'>): Promise<Shortage> {
    return readShortage(this.platform.db, caller, query);
  }

  @Route('GET /reports/shortage-export', 'staff')
  async shortageFile(
    @Input() { caller, query }: StaffInput<'GET /reports/shortage-export'>,
  ): Promise<StreamableFile> {
    return fileReply(await this.heavyWork.run('exportShortage', caller, query));
  }

  @Route('GET /classes/:id/monthly-register', 'staff')
  register(
    @Input() { caller, id, query }: StaffInput<'GET /classes/:id/monthly-register'>,
  ): Promise<MonthlyRegister> {
    return readMonthlyRegister(this.platform.db, caller, id, query.month);
  }

  @Route('GET /classes/:id/register-export', 'staff')
  async registerFile(
    @Input() { caller, id, query }: StaffInput<'GET /classes/:id/register-export'>,
  ): Promise<StreamableFile> {
    const register = await readMonthlyRegister(this.platform.db, caller, id, query.month);
    // One class's list is small. A whole school's is written by `HeavyWork`.
    return fileReply(
      await writeListing(registerListing(withoutBarredPupils(caller, register)), query.format),
    );
  }
}
