import type { ReactElement } from 'react';
import type { User } from '#contracts/accounts';
import { ClassKeeper } from './class-keeper';
import { UnsentNotices } from './unsent-notices';

/** All of the offline register that runs on every school screen, and that no parent downloads. */
export function StaffDevice({ user }: { user: User }): ReactElement {
  return (
    <>
      <ClassKeeper user={user} />
      <UnsentNotices />
    </>
  );
}
