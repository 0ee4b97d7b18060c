import { kind, officeRecord, officesOwn } from './kinds.js';

const GATE = ['head', 'office', 'guard'];
const gatesOwn = kind([401, 403, 403, 403, 200, 200, 403], GATE);
const atGate = kind([401, 403, 403, 403, 404, 404, 403], GATE);
const passRecord = kind([401, 404, 404, 403, 404, 404, 403], ['head', 'office', 'parent']);

export const gateRules = {
  'GET /gate': gatesOwn(),
  'PUT /gate': officesOwn(() => ({ on: true })),
  'GET /gate/barred': gatesOwn(),
  'POST /gate/checks': atGate(({ students }) => ({ studentId: students })),
  'POST /gate/releases': atGate(({ students }) => ({
    id: crypto.randomUUID(),
    studentId: students,
    to: 'other',
  })),
  'POST /gate/office-releases': officeRecord(({ students }) => ({
    ...{ id: crypto.randomUUID(), studentId: students, reason: 'Unwell' },
    to: crypto.randomUUID(),
  })),
  'GET /passes': officesOwn(),
  'GET /students/:id/passes': passRecord(),
  'POST /students/:id/passes': passRecord(({ guardian }) => ({
    date: '2026-07-22',
    time: '12:00',
    collectorId: guardian,
    reason: 'Dentist',
  })),
  'POST /passes/:id/approve': officeRecord(),
  'POST /passes/:id/decline': officeRecord(),
  'POST /passes/:id/cancel': passRecord(),
};
