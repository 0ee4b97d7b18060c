import { dayIn } from '#domain/days';
import { PATIENCE_SECONDS } from '#domain/messages/receipts';
import {
  type Attempt,
  bestAttempt,
  type Progress,
  progressOf,
  type Reason,
  reasonsOf,
} from '#domain/school/reach';
import type { Circular } from '#platform/entities/circulars';
import { School } from '#platform/entities/schools';
import type { Row, Sql } from '#platform/sql';
import { addressesOf, routesTo } from '../../messages/delivery/routes.js';
import { CIRCULAR_OF_DELIVERY } from './circular-sql.js';
import { paidChannelsOf, readGuardians, sampleOf } from './readers.js';

export interface PupilProgress {
  studentId: string;
  standing: Progress;
  reasons: Reason[];
}

const DELIVERIES = `select address, channel, state, failures, hindrance, sent_at, call_result,
    (falls_back and expires_at > $3) is true as falls_back, delivered_at is not null as is_delivered,
    fault is not null as has_fault
  from delivery where ${CIRCULAR_OF_DELIVERY} = $1 and content->>'type' = $2
  order by content->'round', channel desc` as const;

/**
 * How far a circular has got for each of those pupils, by id. A message counts only if it went to an
 * address that one of the pupil's own guardians has now: not to a wrong number that has since been
 * corrected, to a barred adult, or to a half-sibling's other parent.
 */
export async function readProgress(
  sql: Sql,
  circular: Circular,
  studentIds: string[],
): Promise<Map<string, PupilProgress>> {
  if (studentIds.length === 0) return new Map();
  const { timeZone } = await sql.em.findOneOrFail(School, circular.schoolId);
  const today = dayIn(sql.now, timeZone);
  const sample = sampleOf(circular);
  // Before the deliveries, so that a batch which is queued in between is seen in one or the other.
  const pupils = await sql.queryUnprepared(
    `select id as "student_id!",
       exists (select from circular_pupil where circular_id = $2 and student_id = pupil.id and is_due) as is_due,
       not exists (
         select from enrolment where student_id = pupil.id and coalesce(last_day, 'infinity') >= $3) as has_left
     from unnest($1::uuid[]) pupil(id)`,
    [studentIds, circular.id, today],
  );
  const deliveries = await sql.queryUnprepared(DELIVERIES, [circular.id, sample.type, sql.now]);
  const sentTo = Map.groupBy(deliveries, ({ address }) => address);
  // From the day that it was sent, so that what reached a pupil who has since left still counts.
  const guardians = await readGuardians(
    sql,
    circular,
    studentIds,
    dayIn(circular.createdAt, timeZone),
  );
  const guardiansOf = Map.groupBy(guardians, ({ studentId }) => studentId);
  const paid = paidChannelsOf(sql, circular);

  return new Map(
    pupils.map(({ studentId, ...pupil }) => {
      const own = guardiansOf.get(studentId) ?? [];
      const addresses = new Set(own.flatMap((each) => Object.values(addressesOf(each)).flat()));
      const prospects = {
        ...pupil,
        hasRoute: own.some(({ routes }) => routes.length > 0),
        hasAddress: own.some(
          (each) =>
            each.routes.length > 0 || routesTo(sql, { ...each, choices: null }, sample).length > 0,
        ),
        hasMobile: own.some((each) => addressesOf(each).sms.length > 0),
        hasPhone: own.some(({ phone }) => phone),
        hasPaidChannel: paid.length > 0,
        lacksOptIn: paid.includes('whatsapp') && own.every(({ optedIn }) => !optedIn?.length),
        attempts: [...addresses].flatMap(
          (address) =>
            bestAttempt((sentTo.get(address) ?? []).map((row) => attemptOf(sql, row))) ?? [],
        ),
      };
      return [
        studentId,
        { studentId, standing: progressOf(prospects), reasons: reasonsOf(prospects) },
      ];
    }),
  );
}

function attemptOf(sql: Sql, row: Row<typeof DELIVERIES>): Attempt {
  const { channel, failures, hindrance, hasFault } = row;
  return {
    channel: channel === 'mail' || channel === 'push' ? channel : 'paid',
    state: stateOf(sql, row),
    failures,
    isOurFault: hasFault || hindrance === 'provider' || hindrance === 'expired',
  };
}

function stateOf({ now, paid }: Sql, row: Row<typeof DELIVERIES>): Attempt['state'] {
  const { channel, state, hindrance, sentAt, fallsBack } = row;
  if (row.isDelivered) return 'delivered';
  if (hindrance === 'cap') return 'capped';
  if (hindrance === 'expired' || state === 'no-address') return 'failed';
  if (state === 'sent' && row.callResult) return row.callResult === 'failed' ? 'failed' : 'rang';
  // The SMS that was kept in reserve is about to be queued.
  if (fallsBack && state === 'failed') return 'queued';
  const givesReceipts = channel === 'whatsapp' || (channel === 'sms' && paid.smsReports);
  const isLate = sentAt && now.getTime() - sentAt.getTime() > PATIENCE_SECONDS * 1000;
  if (state !== 'sent' || !givesReceipts || !isLate) return state;
  return fallsBack ? 'queued' : 'overdue';
}
