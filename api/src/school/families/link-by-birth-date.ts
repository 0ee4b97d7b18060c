import type { Child } from '#contracts/school/families';
import { t } from '#domain/language';
import { claimFits } from '#domain/names';
import type { Account } from '#platform/entities/accounts';
import { GuardianLink } from '#platform/entities/roster';
import { Staff } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { lockAccount } from '#core/accounts/identity/account';
import { endSignInsByCode } from '#core/accounts/sign-in/end-sign-ins';
import { countWrongDates, MOST_WRONG_DATES } from '#core/school/families/birth-date-guesses';
import type { Caller } from '../../http/caller.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import { lockCaution } from '../bars/link-checks.js';
import { addPendingLink, childOf } from './claims.js';
import { activateLink, nameAfterGuardian, tellOfLink } from './link-status.js';
import { type ListedPupil, listedPupils } from './listed-pupils.js';

const canBeConfirmed = ({ dateOfBirth, wrongTries }: ListedPupil): boolean =>
  dateOfBirth !== null && wrongTries < MOST_WRONG_DATES;

const refusal = (why: string): Problem => fieldProblem('student-not-found', 'dateOfBirth', why);

/**
 * A code alone opens an account that has no child yet, so the number's last owner may still be
 * signed in to it. Before its first child is asked for, its other devices are signed out.
 */
export async function keepOnlyThisDevice(tx: Tx, caller: Caller): Promise<void> {
  const { accountId, sessionId, email, links } = caller;
  if (email || links.some(({ studentId }) => studentId)) return;
  if ((await tx.em.count(Staff, { accountId })) === 0)
    await endSignInsByCode(tx, accountId, sessionId);
}

/**
 * Links the pupils of that birth date whose guardian has the account's verified mobile, and gives
 * the first. A refusal is given and not thrown, so that the count of wrong dates is committed.
 */
export async function linkByBirthDate(
  tx: Tx,
  accountId: string,
  dateOfBirth: string,
): Promise<Child | Problem> {
  const parent = await lockAccount(tx, accountId);
  if (!parent.mobile)
    return refusal(t('A date of birth alone finds a child only once your mobile is verified'));
  const listed = await listedPupils(tx, parent);
  const waiting = listed.filter(({ isLinked }) => !isLinked);
  const open = waiting.filter(canBeConfirmed);

  const links: GuardianLink[] = [];
  for (const pupil of open.filter((each) => each.dateOfBirth === dateOfBirth))
    links.push(await confirm(tx, parent, pupil));
  const confirmed = links.find(({ status }) => status === 'active') ?? links[0];
  if (confirmed) {
    // Or a school could list a pupil for every date, and so try them all on another school's.
    const elsewhere = open.filter(
      (each) => !links.some(({ schoolId }) => schoolId === each.schoolId),
    );
    await countWrongDates(
      tx,
      parent.mobile,
      elsewhere.map(({ id }) => id),
    );
    return childOf(tx, confirmed);
  }

  const known = listed.find((each) => each.isLinked && each.dateOfBirth === dateOfBirth);
  const isKnownAt = (schoolId: string): boolean =>
    listed.some(
      (each) => each.schoolId === schoolId && each.isLinked && each.dateOfBirth === dateOfBirth,
    );
  const missed = open.filter(({ schoolId }) => !isKnownAt(schoolId));
  const missedIds = missed.map(({ id }) => id);
  await countWrongDates(tx, parent.mobile, missedIds);
  const spent = missed.filter(({ wrongTries }) => wrongTries + 1 === MOST_WRONG_DATES);
  for (const pupil of spent) await askOffice(tx, parent, pupil);

  let request: GuardianLink | undefined;
  for (const pupil of waiting.filter((each) => !canBeConfirmed(each))) {
    const link = await askOffice(tx, parent, pupil);
    // An old request must not hide that the date was wrong for another child.
    if (!pupil.requestId || (open.length === 0 && !known)) request ??= link;
  }
  if (request) return childOf(tx, request);
  if (known)
    return new Problem('duplicate', t('You are already linked to {{name}}', { name: known.name }));
  return refusal(
    spent.length > 0
      ? t(
          'That is not the date that the school has. The school has been asked to check who you are.',
        )
      : t('No child with that date of birth is listed with your mobile number'),
  );
}

/** The date was right. A bar, a custody note or a number that a parent typed still needs the office. */
async function confirm(tx: Tx, parent: Account, pupil: ListedPupil): Promise<GuardianLink> {
  nameAfterGuardian(parent, pupil.guardianName);
  if (pupil.isTyped || (await lockCaution(tx, parent, pupil.id)))
    return askOffice(tx, parent, pupil);
  const { em } = tx;
  const asked = await em.find(GuardianLink, {
    ...{ accountId: parent.id, typedClassId: pupil.classId },
    ...{ status: 'pending', studentId: null },
  });
  em.remove(asked.filter(({ typedName }) => claimFits(typedName, pupil.name)));
  const link = await requestFor(tx, parent, pupil);
  await activateLink(tx, { link, parent }, pupil);
  return link;
}

async function askOffice(tx: Tx, parent: Account, pupil: ListedPupil): Promise<GuardianLink> {
  const link = await requestFor(tx, parent, pupil);
  if (!pupil.requestId)
    await tellOfLink(tx, { link, parent }, 'link-requested', 'office', pupil.name);
  return link;
}

function requestFor(tx: Tx, { id, mobile }: Account, pupil: ListedPupil): Promise<GuardianLink> {
  if (pupil.requestId) return tx.em.findOneOrFail(GuardianLink, pupil.requestId);
  const { schoolId, classId: typedClassId, id: studentId } = pupil;
  return addPendingLink(tx, id, { schoolId, typedClassId, typedName: '', studentId, mobile });
}
