import type { Parsed } from '#contracts/routes';
import { changePass } from '#core/safety/gate/passes';
import { recordSightings } from '#core/safety/sightings/record-sightings';
import type { NewSighting } from '#core/safety/sightings/store-sightings';
import { t } from '#domain/language';

import { describeGround } from '#domain/safety/verdict';
import { GatePass } from '#platform/entities/gate';
import { Sighting } from '#platform/entities/sightings';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { timeAfter } from '#domain/safety/whereabouts';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import { barredNamed, checkVisitor, type Visit } from './check-visitor.js';
import { recordStop } from './record-stop.js';

// Both releases give a refusal back, and do not throw it, so that a stop which led to it is kept.

export async function releaseAtGate(
  tx: Tx,
  caller: StaffCaller,
  { id, ...claim }: Parsed<'POST /gate/releases', 'body'>,
): Promise<Problem | null> {
  const visit = await checkVisitor(tx, caller, claim);
  if (await isStored(tx, visit, id)) return null;
  const { verdict } = visit.check;
  if (!verdict) return fieldProblem('invalid-input', 'to', t('is required'));
  await recordStop(tx, caller, visit);
  if (verdict.word !== 'release') return new Problem('changed-meanwhile', verdict.text);
  await release(tx, caller, visit, { id, ...handedTo(visit) });
  return null;
}

export async function releaseByOffice(
  tx: Tx,
  caller: StaffCaller,
  { id, studentId, to, reason, ...said }: Parsed<'POST /gate/office-releases', 'body'>,
): Promise<Problem | null> {
  const visit = await checkVisitor(tx, caller, { studentId, to });
  if (await isStored(tx, visit, id)) return null;
  const { name, custody, collector, away } = visit.check;
  const toName = to === 'other' ? said.toName : undefined;
  if (to === 'other' && !toName) return fieldProblem('invalid-input', 'toName', t('is required'));
  if (to !== 'other' && to !== 'alone' && !collector)
    return fieldProblem(
      'changed-meanwhile',
      'to',
      t('That adult is no longer listed for this pupil'),
    );

  const bars = custody.adults.filter(({ standing }) => standing === 'barred');
  const barred = bars.find((each) => each.id === to) ?? barredNamed(custody, toName);
  if (barred) {
    await recordStop(tx, caller, visit, barred);
    return new Problem(
      'locked',
      t('This adult is barred. The child must stay, and the head has been told.'),
    );
  }
  if (toName && bars.length > 0 && !said.notBarred)
    return fieldProblem(
      'unconfirmed',
      'notBarred',
      t('Check that this is none of the barred adults'),
    );
  if (away === 'gone-home') return new Problem('changed-meanwhile', describeGround(away));
  if (away === 'missing' && !said.endsSearch)
    return fieldProblem(
      'unconfirmed',
      'endsSearch',
      t('The school is searching for {{name}}. This release ends the search.', { name }),
    );
  await release(tx, caller, visit, {
    id,
    reason,
    ...(toName ? { handedTo: 'other', toName } : handedTo(visit)),
  });
  return null;
}

/** A second tap, or a retry after a lost reply, brings the same id. */
async function isStored(tx: Tx, { school, check }: Visit, id: string): Promise<boolean> {
  const stored = await tx.em.findOne(Sighting, { schoolId: school.id, id });
  if (stored && (stored.studentId !== check.studentId || stored.kind !== 'released'))
    throw fieldProblem('duplicate', 'id', t('is the id of another sighting'));
  return stored !== null;
}

type Handing = Pick<NewSighting, 'handedTo' | 'toId' | 'toName'>;

function handedTo({ check: { collector } }: Visit): Handing {
  if (!collector) return { handedTo: 'alone' };
  return { handedTo: 'permitted', toId: collector.id, toName: collector.name };
}

async function release(
  tx: Tx,
  { schoolId, accountId: madeBy, name: makerName }: StaffCaller,
  { check: { studentId }, classId, date, where: { record }, pass }: Visit,
  facts: Handing & Pick<NewSighting, 'id' | 'reason'>,
): Promise<void> {
  const observedAt = timeAfter(record, tx.now);
  if (pass)
    changePass(tx, await tx.em.findOneOrFail(GatePass, pass.id), {
      status: 'used',
      usedAt: observedAt,
    });
  await recordSightings(tx, schoolId, [
    {
      ...{ studentId, classId, date, observedAt, madeBy, makerName },
      ...{ kind: 'released', source: 'gate', byName: true, ...facts },
    },
  ]);
  announce(tx, schoolId, { stale: [{ key: 'gate', studentId }] });
}
