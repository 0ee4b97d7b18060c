import type { CodeLogin } from '#contracts/accounts/mobiles';
import { MESSAGES } from '#contracts/specified-texts';
import { language, t } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import { GuardianLink } from '#platform/entities/roster';
import { Staff } from '#platform/entities/schools';
import type { Platform } from '#platform/platform';
import type { Tx } from '#platform/sql';
import { becomeParent } from '#core/accounts/identity/account';
import { createMobileAccount, trustMobile } from '#core/accounts/identity/mobile';
import { recordOptIn, withdrawOptInOf } from '#core/messages/choices/opt-ins';
import { barAccountOfNumber } from '#core/school/bars/save-bars';
import { checkCode, requireCodes } from '../../accounts/sign-in/codes.js';
import { startSession } from '../../accounts/sign-in/sessions.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import type { RateLimits } from '../../http/rate-limits.js';
import { listedPupils } from '../families/listed-pupils.js';
import { acceptByMobile, invitationsTo } from '../invitations/accept-by-mobile.js';
import { refuseMoreRoles } from '../roles/change-roles.js';
import { addProof } from './further-proof.js';
import { lockHolder, takeMobile } from './release-mobile.js';

interface Device {
  userAgent: string | undefined;
  /** What was proved when this browser last signed in to the account. Null on a new device. */
  provedBefore: (account: Account) => string[] | null;
}

type Opened = Awaited<ReturnType<typeof startSession>> & { account: Account; provedBy: string[] };

/** A new account has no child, so there is no date of birth to give. */
const ALL_OF_A_NEW_ACCOUNT = ['code', 'birth-date'];

/** The code is spent only if the sign-in succeeds. */
export async function signInByCode(
  platform: Platform,
  limits: RateLimits,
  body: CodeLogin,
  device: Device,
): Promise<Opened> {
  const { db } = platform;
  const { phone } = body;
  requireCodes(db);
  const spendCode = await checkCode(platform, { phone, accountId: null }, body.code);
  const found = await db.em.findOne(Account, { mobile: phone });
  if (found?.suspendedAt) throw new Problem('suspended', MESSAGES.suspended);
  const before = found && device.provedBefore(found);
  const hasPassword = Boolean(body.password) || before?.includes('password');
  if (found?.codeNeedsPassword && !hasPassword && !body.newOwner)
    throw new Problem('password-needed', MESSAGES.enterPassword);
  const proved =
    found && !body.newOwner ? await addProof(db, limits, found, before ?? ['code'], body) : null;

  return db.transaction(async (tx) => {
    await spendCode(tx);
    const holder = await lockHolder(tx, phone);
    if (holder?.id !== found?.id || holder?.passwordHash !== found?.passwordHash)
      throw new Problem('changed-meanwhile', t('The account has just changed. Please try again.'));
    const isKept = holder && proved && (before !== null || (await mayOpen(tx, holder, proved)));
    if (holder && !isKept) await takeMobile(tx, holder);
    if (holder && body.newOwner) await withdrawOptInOf(tx, phone);
    if (isKept) trustMobile(holder);
    const account = isKept ? holder : await newAccount(tx, body);
    const given = isKept ? proved : ALL_OF_A_NEW_ACCOUNT;

    const joined =
      body.userType === 'school' ? await acceptByMobile(tx, account, given, body) : null;
    if (body.userType === 'parent' && account.userType === 'school')
      await addParentRole(tx, account);
    const provedBy = joined?.provedBy ?? given;
    const wanted = { userType: body.userType, schoolId: body.schoolId ?? joined?.schoolId };
    await tx.em.flush();
    if (body.whatsapp) await recordOptIn(tx, [phone], { how: 'sign-in', accountId: account.id });
    const grant = await startSession(tx, account, wanted, provedBy, device.userAgent);
    return { ...grant, account, provedBy };
  });
}

/**
 * On a new device. An account with no child and no school has no date of birth to ask for, and its
 * number may have been recycled. So one with a password needs that, and one that once had a child is
 * not opened at all: it still holds messages about the child. Nor is a former member of staff's, by
 * which their school's history names them.
 */
async function mayOpen({ em }: Tx, account: Account, provedBy: string[]): Promise<boolean> {
  const accountId = account.id;
  const links = await em.find(GuardianLink, { accountId, status: ['active', 'ended'] });
  const isInUse =
    links.some(({ status }) => status === 'active') || (await em.count(Staff, { accountId })) > 0;
  if (isInUse || provedBy.includes('password')) return true;
  if (account.passwordHash) throw new Problem('password-needed', MESSAGES.enterPassword);
  return links.length === 0 && account.userType === 'parent';
}

async function newAccount(tx: Tx, { phone, userType }: CodeLogin): Promise<Account> {
  if (
    userType === 'admin' ||
    (userType === 'school' && (await invitationsTo(tx, phone)).length === 0)
  ) {
    throw fieldProblem(
      'wrong-user-type',
      'userType',
      t("This number is not on a school's staff. If you are a parent, choose Parent."),
    );
  }
  // English is the default, so signing in in it is no choice.
  const chosen = language() === 'en' ? null : language();
  const account = await createMobileAccount(tx, phone, { userType, language: chosen });
  await barAccountOfNumber(tx, account.id, phone);
  return account;
}

/** Staff who merely chose the wrong tab are told so, and get no parent's role. */
async function addParentRole(tx: Tx, account: Account): Promise<void> {
  const isStaff = (await tx.em.count(Staff, { accountId: account.id })) > 0;
  if (isStaff && (await listedPupils(tx, account)).length === 0) return;
  await refuseMoreRoles(tx, account.id);
  becomeParent(account);
}
