import { z } from 'zod';
import { STAFF_ROLES, USER_TYPES } from '#domain/roles';
import { id } from '../fields.js';

export const userType = z.enum(USER_TYPES);

export const staffRole = z.enum(STAFF_ROLES);

export const membership = z.object({
  userType,
  schoolId: id.nullable().describe('Null for the parent, whose children may be at any school'),
  schoolName: z.string().nullable(),
  role: staffRole.nullable(),
});
export type Membership = z.output<typeof membership>;

export const wantedRole = z.object({
  userType,
  schoolId: id.optional().describe('For staff of several schools. By default, the last one used'),
});
export type WantedRole = z.output<typeof wantedRole>;
