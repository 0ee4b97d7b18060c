import type { z } from 'zod';
import { choiceRoutes } from './messages/choices.js';
import { notificationRoutes } from './messages/notifications.js';
import { whatsappRoutes } from './messages/whatsapp.js';
import { accountRoutes } from './accounts/accounts.js';
import { mobileRoutes } from './accounts/mobiles.js';
import { ownAccountRoutes } from './accounts/own-account.js';
import { roleRoutes } from './accounts/roles.js';
import { barRoutes } from './school/bars.js';
import { busRoutes } from './school/buses.js';
import { circularRoutes } from './school/circulars.js';
import { rehearsalRoutes } from './school/rehearsals.js';
import { familyRoutes } from './school/families.js';
import { pupilRoutes } from './school/pupils.js';
import { referralRoutes } from './school/referrals.js';
import { rosterImportRoutes } from './school/roster-import.js';
import { rosterRoutes } from './school/roster.js';
import { schoolRoutes } from './school/settings.js';
import { shiftRoutes } from './school/shifts.js';
import { staffRoutes } from './school/staff.js';
import { analyticsRoutes } from './attendance/analytics.js';
import { attendanceImportRoutes } from './attendance/import.js';
import { leaveRoutes } from './attendance/leave.js';
import { lookupRoutes } from './attendance/lookups.js';
import { markRoutes } from './attendance/marks.js';
import { reportRoutes } from './attendance/reports.js';
import { cardRoutes } from './safety/cards.js';
import { closingRoutes } from './safety/closing.js';
import { gateRoutes } from './safety/gate.js';
import { passRoutes } from './safety/passes.js';
import { rollSheetRoutes } from './attendance/roll-sheet.js';
import { issueRoutes } from './safety/issues.js';
import { arrivalRoutes } from './safety/arrivals.js';
import { monitoringRoutes } from './safety/monitoring.js';
import { lastAnswerRoutes } from './safety/last-answers.js';
import { tripRoutes } from './safety/trips.js';
import { musterRoutes } from './safety/musters.js';
import { replyRoutes } from './safety/replies.js';
import { rollRoutes } from './safety/rolls.js';
import { fleetRoutes } from './safety/fleet.js';
import { runRoutes } from './safety/runs.js';
import { sightingRoutes } from './safety/sightings.js';
import { whereaboutsRoutes } from './safety/whereabouts.js';
import { examRoutes } from './results/exams.js';
import { reportCardRoutes } from './results/report-cards.js';
import { adminRoutes } from './operations/admin.js';
import { backupRoutes } from './operations/backups.js';
import { demoRoutes } from './operations/demo.js';
import { jobRoutes } from './operations/jobs.js';
import { privacyRoutes } from './operations/privacy.js';
import { photoRoutes } from './school/photos.js';
import { collectorRoutes } from './school/collectors.js';
import { safetyNoteRoutes } from './school/safety-notes.js';

export const API_PREFIX = '/api/v1';

export interface RouteContract {
  summary: string;
  /** 200 unless given. */
  status?: number;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** For a `body` with alternatives: the one that was meant, so that an error names its fields. */
  bodyFor?: (sent: object) => z.ZodType;
  /** The fields of a multipart upload, beside its `file`. */
  form?: z.ZodObject;
  /** The media types of a reply that is a file, not JSON. */
  downloads?: readonly string[];
  reply: z.ZodType;
}

/** Every route under the prefix. Validation, OpenAPI and the web client's types all come from here. */
export const ROUTES = {
  ...choiceRoutes,
  ...notificationRoutes,
  ...whatsappRoutes,
  ...accountRoutes,
  ...mobileRoutes,
  ...ownAccountRoutes,
  ...roleRoutes,
  ...familyRoutes,
  ...barRoutes,
  ...busRoutes,
  ...photoRoutes,
  ...collectorRoutes,
  ...safetyNoteRoutes,
  ...circularRoutes,
  ...rehearsalRoutes,
  ...pupilRoutes,
  ...referralRoutes,
  ...rosterImportRoutes,
  ...rosterRoutes,
  ...schoolRoutes,
  ...shiftRoutes,
  ...staffRoutes,
  ...analyticsRoutes,
  ...attendanceImportRoutes,
  ...leaveRoutes,
  ...lookupRoutes,
  ...markRoutes,
  ...reportRoutes,
  ...rollSheetRoutes,
  ...issueRoutes,
  ...monitoringRoutes,
  ...arrivalRoutes,
  ...lastAnswerRoutes,
  ...passRoutes,
  ...cardRoutes,
  ...closingRoutes,
  ...gateRoutes,
  ...tripRoutes,
  ...musterRoutes,
  ...replyRoutes,
  ...rollRoutes,
  ...runRoutes,
  ...fleetRoutes,
  ...sightingRoutes,
  ...whereaboutsRoutes,
  ...examRoutes,
  ...reportCardRoutes,
  ...adminRoutes,
  ...backupRoutes,
  ...demoRoutes,
  ...jobRoutes,
  ...privacyRoutes,
} satisfies Record<string, RouteContract>;

type Routes = typeof ROUTES;
export type RouteKey = keyof Routes;

type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer More}`
    ? Name | ParamNames<More>
    : Rest
  : never;

export type Params<Key extends RouteKey> = Record<ParamNames<Key>, string>;
export type Reply<Key extends RouteKey> = z.output<Routes[Key]['reply']>;

/** A part of the request as a client sends it. */
export type Sent<Key extends RouteKey, Part extends string> =
  Routes[Key] extends Record<Part, infer Schema> ? z.input<Schema> : never;

/** A part of the request once it is validated. */
export type Parsed<Key extends RouteKey, Part extends string> =
  Routes[Key] extends Record<Part, infer Schema> ? z.output<Schema> : never;
