import type { z } from 'zod';
import { accountRoutes } from './accounts.js';
import { adminRoutes } from './admin.js';
import { alertRoutes } from './alerts.js';
import { analyticsRoutes } from './analytics.js';
import { attendanceRoutes } from './attendance.js';
import { backupRoutes } from './backups.js';
import { demoRoutes } from './demo.js';
import { examRoutes } from './exams.js';
import { familyRoutes } from './families.js';
import { fileRoutes } from './files.js';
import { issueRoutes } from './issues.js';
import { jobRoutes } from './jobs.js';
import { leaveRoutes } from './leave.js';
import { lookupRoutes } from './lookups.js';
import { ownAccountRoutes } from './own-account.js';
import { performanceRoutes } from './performance.js';
import { privacyRoutes } from './privacy.js';
import { pupilRoutes } from './pupils.js';
import { referralRoutes } from './referrals.js';
import { reportRoutes } from './reports.js';
import { rosterImportRoutes } from './roster-import.js';
import { rosterRoutes } from './roster.js';
import { schoolRoutes } from './school.js';
import { staffRoutes } from './staff.js';

export const API_PREFIX = '/api/v1';

export interface RouteContract {
  summary: string;
  /** 200 unless given. */
  status?: number;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The fields of a multipart upload, beside its `file`. */
  form?: z.ZodObject;
  /** The media types of a reply that is a file, not JSON. */
  downloads?: readonly string[];
  reply: z.ZodType;
}

/** Every route under the prefix. Validation, OpenAPI and the web client's types all come from here. */
export const ROUTES = {
  ...accountRoutes,
  ...schoolRoutes,
  ...rosterImportRoutes,
  ...rosterRoutes,
  ...fileRoutes,
  ...familyRoutes,
  ...attendanceRoutes,
  ...issueRoutes,
  ...alertRoutes,
  ...leaveRoutes,
  ...pupilRoutes,
  ...lookupRoutes,
  ...examRoutes,
  ...performanceRoutes,
  ...analyticsRoutes,
  ...reportRoutes,
  ...staffRoutes,
  ...ownAccountRoutes,
  ...referralRoutes,
  ...adminRoutes,
  ...jobRoutes,
  ...backupRoutes,
  ...privacyRoutes,
  ...demoRoutes,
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
