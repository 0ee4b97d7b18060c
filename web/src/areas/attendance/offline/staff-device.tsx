import { type ReactElement, useEffect } from 'react';
import type { User } from '#contracts/accounts/accounts';
import { isGuardOrAttendant } from '#domain/roles';
import { holderOf } from '../../../lib/roles';
import { DisputeNotice } from '../marks/dispute-notice';
import { ClassKeeper } from './class-keeper';
import { keepDirectory } from './keep-directory';
import { UnsentNotices } from './unsent-notices';
import { useCurrentRole } from '../../school/settings/use-current-role';

interface Props {
  user: User;
  /** The screen has loaded, so a large read no longer shares the line with it. */
  settled: boolean;
}

/** The parts of the register that run on every school screen, and that no parent downloads. */
export default function StaffDevice({ user, settled }: Props): ReactElement {
  useCurrentRole();
  const holder = holderOf(user);
  useEffect(() => {
    // If it fails, Report missing fetches the list itself.
    if (settled) keepDirectory(holder).catch(() => undefined);
  }, [settled, holder]);
  // A guard may read no class, register or mark.
  if (isGuardOrAttendant(user.role)) return <UnsentNotices />;
  return (
    <>
      <ClassKeeper user={user} />
      <UnsentNotices />
      <DisputeNotice />
    </>
  );
}
