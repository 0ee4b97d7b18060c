import { randomUUID } from 'node:crypto';
import type { Page, PageQuery } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import type { ReferralView } from '#contracts/school/referrals';
import { t } from '#domain/language';
import { Referral } from '#platform/entities/service';
import { announce } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { explainConstraints } from '../../http/constraints.js';
import { latestFirst, mapPage, readPage } from '../../http/paging.js';
import { fieldProblem } from '../../http/problem.js';
import { findApprovedSchool } from '../settings/find-school.js';

export async function sendReferral(
  tx: Tx,
  schoolId: string,
  { schoolName, schoolEmail, message }: Parsed<'POST /referrals', 'body'>,
): Promise<ReferralView> {
  const school = await findApprovedSchool(tx, schoolId);
  const members = await tx.query(
    `select school_id from staff join account on account.id = account_id
     where email = $1 and email_confirmed_at is not null`,
    [schoolEmail],
  );
  if (members.length > 0) {
    const why = members.some((each) => each.schoolId === schoolId)
      ? t('A school cannot refer itself')
      : t('That school has already joined Haazir');
    throw fieldProblem('duplicate', 'schoolEmail', why);
  }
  const referralId = randomUUID();
  const given = { schoolId, schoolName, schoolEmail, message };
  const referral = tx.em.create(Referral, { ...given, id: referralId, createdAt: tx.now });
  await explainConstraints(tx.em.flush(), {
    referral_school_id_school_email_key: fieldProblem(
      'duplicate',
      'schoolEmail',
      t('You have already referred that school'),
    ),
  });
  const names = { school: school.name, referred: schoolName };
  const content = { type: 'referral', referralId, ...names, message: message ?? null } as const;
  await queueMail(tx, [{ address: schoolEmail, content }]);
  announce(tx, schoolId, { stale: [{ key: 'school' }] });
  return present(referral);
}

/** A school has signed up through the referral's link. It counts once the head has confirmed. */
export async function followReferral({ em }: Tx, id: string, schoolId: string): Promise<void> {
  await em.nativeUpdate(Referral, { id, joinedAt: null }, { referredSchoolId: schoolId });
}

/** A referral counts if the school came through its link, or under its address. */
export async function joinReferrals(tx: Tx, schoolId: string, email: string): Promise<void> {
  const referrals = await tx.em.find(Referral, {
    joinedAt: null,
    $or: [{ schoolEmail: email }, { referredSchoolId: schoolId }],
  });
  for (const referral of referrals) {
    referral.referredSchoolId = schoolId;
    referral.joinedAt = tx.now;
    announce(tx, referral.schoolId, { stale: [{ key: 'school' }] });
  }
}

export async function listReferrals(
  sql: Sql,
  schoolId: string,
  query: PageQuery,
): Promise<Page<ReferralView>> {
  const page = await readPage(
    sql,
    query,
    `select *, jsonb_build_array(${latestFirst('created_at')}, id) as sort_key
     from referral where school_id = $1`,
    [schoolId],
  );
  return mapPage(page, present);
}

function present({ id, schoolName, schoolEmail, createdAt, joinedAt }: Referral): ReferralView {
  return {
    ...{ id, schoolName, schoolEmail },
    status: joinedAt ? 'joined' : 'pending',
    sentAt: createdAt.toISOString(),
    joinedAt: joinedAt?.toISOString() ?? null,
  };
}
