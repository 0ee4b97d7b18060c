import { headRecord, headsOwn, staffsOwn, unique } from './kinds.js';

const shift = () => ({ name: unique(), bellTime: '08:00', endTime: '14:00' });

export const shiftRules = {
  'GET /shifts': staffsOwn(),
  'GET /reports/roll-calls': staffsOwn(),
  'GET /reports/roll-calls-export': staffsOwn(),
  'PUT /school/first-shift': headsOwn(shift),
  'POST /shifts': headsOwn(shift),
  'PUT /shifts/:id': headRecord(shift),
  'DELETE /shifts/:id': headRecord(),
};
