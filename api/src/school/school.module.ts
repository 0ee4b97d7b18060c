import { Module } from '@nestjs/common';
import { AccountChangesController } from './account-changes/account-changes.controller.js';
import { BusesController } from './buses/buses.controller.js';
import { CalendarController } from './calendar/calendar.controller.js';
import { CircularsController } from './circulars/circulars.controller.js';
import { FamilyNoticesController } from './circulars/family-notices.controller.js';
import { RehearsalsController } from './circulars/rehearsals.controller.js';
import { FamiliesController } from './families/families.controller.js';
import { WhatsAppConsentsController } from './families/whatsapp-consents.controller.js';
import { RosterImportController } from './import/roster-import.controller.js';
import { ReferralsController } from './referrals/referrals.controller.js';
import { ClassesController } from './roster/classes.controller.js';
import { RosterExportController } from './roster/roster-export.controller.js';
import { ChangeRolesController } from './roles/change-roles.controller.js';
import { RosterController } from './roster/roster.controller.js';
import { SettingsController } from './settings/settings.controller.js';
import { ShiftsController } from './shifts/shifts.controller.js';
import { InvitationsController } from './invitations/invitations.controller.js';
import { StaffController } from './staff/staff.controller.js';
import { SignUpController } from './sign-up/sign-up.controller.js';
import { PhotosController } from './custody/photos.controller.js';
import { CollectorsController } from './custody/collectors.controller.js';
import { SafetyNotesController } from './custody/safety-notes.controller.js';
import { LoginController } from './mobiles/login.controller.js';
import { MobilesController } from './mobiles/mobiles.controller.js';
import { AccountsModule } from '../accounts/accounts.module.js';

@Module({
  imports: [AccountsModule],
  controllers: [
    AccountChangesController,
    BusesController,
    CalendarController,
    CircularsController,
    FamilyNoticesController,
    RehearsalsController,
    FamiliesController,
    WhatsAppConsentsController,
    PhotosController,
    CollectorsController,
    SafetyNotesController,
    RosterImportController,
    ReferralsController,
    ClassesController,
    RosterExportController,
    ChangeRolesController,
    RosterController,
    SettingsController,
    ShiftsController,
    InvitationsController,
    LoginController,
    MobilesController,
    SignUpController,
    StaffController,
  ],
})
export class SchoolModule {}
