import { deleteOld, due, statement } from '#platform/upkeep';
import { NEXT_SIGN_IN } from '../../messages/choices/upkeep.js';
import { HAS_ANOTHER_ROLE } from '../../messages/delivery/other-roles.js';

const HAS_PUSH = 'exists (select from push_subscription where session_id = session.id)';

export const pruneRefreshTokens = statement(deleteOld('refresh_token', 'expires_at < $1'));
export const pruneSignIns = statement(deleteOld('session', 'refreshed_at < $1'));
export const pruneSignInsWithoutPush = statement(
  deleteOld('session', `refreshed_at < $1 and not ${HAS_PUSH}`),
);

/** For each device that takes pushes, a sign-in that has no token and was last used at $1. */
export const addNextSignIns = statement(
  `insert into session (id, account_id, created_at, refreshed_at)
   select ${NEXT_SIGN_IN}, account_id, $1, $1 from push_subscription push`,
);

/** With $1, those stay that a device takes pushes through. */
export const endEverySignIn = statement(`delete from session where not ($1 and ${HAS_PUSH})`);

export const reapplySignOuts = statement(
  `delete from session using push_subscription push, ${due('push_subscription')}
   where key = journal_key(push.id) and session.id = push.session_id`,
);

/** Staff of school $1, but for the demo's own accounts and those that have another role. */
export const signOutInvitedStaff = statement(
  `delete from session using staff join account a on a.id = staff.account_id
   where session.account_id = a.id and staff.school_id = $1 and not a.is_demo and not ${HAS_ANOTHER_ROLE}`,
);
