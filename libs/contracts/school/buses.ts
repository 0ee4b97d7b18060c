import { z } from 'zod';
import { t } from '#domain/language';
import { DIRECTIONS, LONGEST_BUS_NAME, LONGEST_STOP_NAME, MOST_STOPS } from '#domain/school/buses';
import { staffRole } from '../accounts/memberships.js';
import { id, line, message, oneOf, pageOf, pageQuery } from '../fields.js';

const direction = z.enum(DIRECTIONS, oneOf(DIRECTIONS));
const named = z.object({ id, name: z.string() });

const bus = named.extend({
  usualMinutes: z.number().describe('After this long a run is overdue'),
  stops: z.array(named).describe("In the morning's order"),
  crew: z.array(named.extend({ role: staffRole })),
  riders: z.number().describe('Pupils who ride it one way or both, without those who have left'),
});
export type BusView = z.output<typeof bus>;

const ride = z.object({
  busId: id,
  bus: z.string(),
  stopId: id.nullable(),
  stop: z.string().nullable(),
});
export type Ride = z.output<typeof ride>;

const rides = z.object({ toSchool: ride.nullable(), home: ride.nullable() });
export type Rides = z.output<typeof rides>;

const rider = rides.extend({
  studentId: id,
  name: z.string(),
  classId: id,
  className: z.string(),
  rollNo: z.string().nullable(),
});
export type Rider = z.output<typeof rider>;

const stopName = line(LONGEST_STOP_NAME);
const tooManyStops = { error: () => t('A bus has at most {{max}} stops', { max: MOST_STOPS }) };
const studentIds = z.array(id).max(500);
const details = z.strictObject({
  name: line(LONGEST_BUS_NAME),
  usualMinutes: z.int(t('must be a whole number from 10 to 300')).min(10).max(300).optional(),
  crewIds: z.array(id).max(20).optional().describe('Members of staff, of any role'),
});
const seat = z.strictObject({ busId: id, stopId: id.nullish() }).nullable().optional();

export const busRoutes = {
  'GET /buses': {
    summary: 'The buses, by name. Other staff than the head and the office get only their own',
    reply: z.object({ items: z.array(bus) }),
  },
  'POST /buses': {
    summary: 'Add a bus. Its pupils ride both ways, and leave any other bus',
    status: 201,
    body: details.extend({
      studentIds: studentIds.default([]),
      stops: z.array(stopName).max(MOST_STOPS, tooManyStops).default([]),
    }),
    reply: bus,
  },
  'PATCH /buses/:id': {
    summary: 'Change a bus. What is left out is kept',
    body: details.partial().extend({
      stops: z
        .array(
          z.strictObject({
            id: id.optional().describe('Needed only to rename one'),
            name: stopName,
          }),
        )
        .max(MOST_STOPS, tooManyStops)
        .optional()
        .describe('All of them, in order. The riders of one that is dropped stay on the bus'),
    }),
    reply: bus,
  },
  'DELETE /buses/:id': {
    summary: 'Remove a bus, unless a run is open. Its past runs are kept',
    reply: message,
  },
  'POST /buses/:id/riders': {
    summary: 'Put pupils on a bus, in place of any that they rode that way',
    body: z.strictObject({
      studentIds,
      stopId: id.nullish().describe('Left out, a rider of this bus keeps her stop'),
      directions: z
        .array(direction)
        .min(1)
        .max(2)
        .default([...DIRECTIONS]),
    }),
    reply: bus,
  },
  'POST /buses/:id/riders/removal': {
    summary: 'Take pupils off a bus, both ways',
    body: z.strictObject({ studentIds }),
    reply: bus,
  },
  'GET /bus-riders': {
    summary: "Every pupil with her bus each way, if any, or with `busId` only that bus's riders",
    query: pageQuery.extend({ busId: id.optional() }),
    reply: pageOf(rider),
  },
  'GET /students/:id/bus': {
    summary: "A pupil's bus and stop, each way",
    reply: rides.extend({ hasBuses: z.boolean().describe('The school has set up a bus') }),
  },
  'PATCH /students/:id/bus': {
    summary: "Set a pupil's bus and stop. Null takes her off for that way, and left out it is kept",
    body: z.strictObject({ toSchool: seat, home: seat }),
    reply: rides,
  },
} as const;
