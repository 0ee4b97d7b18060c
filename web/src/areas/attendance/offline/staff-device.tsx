import type { ReactElement } from 'react';
import type { User } from '#contracts/accounts/accounts';
import { DisputeNotice } from '../marks/dispute-notice';
import { ClassKeeper } from './class-keeper';
import { UnsentNotices } from './unsent-notices';
import { useCurrentRole } from '../../school/settings/use-current-role';

/** The parts of the register that run on every school screen, and that no parent downloads. */
export default function StaffDevice({ user }: { user: User }): ReactElement {
  useCurrentRole();
  // A guard may read no class, register or mark.
  if (user.role === 'guard') return <UnsentNotices />;
  return (
    <>
      <ClassKeeper user={user} />
      <UnsentNotices />
      <DisputeNotice />
    </>
  );
}
