import { Hourglass, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Child } from '#contracts/families';
import { CallLink } from '../../components/call-link';
import { EmptyState } from '../../components/empty-state';

/** For a parent whose request is pending or, with no child, was declined or ended. */
export function WaitingScreen({ child }: { child: Child | undefined }): ReactElement {
  if (!child) {
    return (
      <EmptyState icon={Unlink} tone="neutral" title="No child is linked to this account">
        The school has declined your request or ended the link. If that is a mistake, ask the school
        office to put your email address on your child's record.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={Hourglass}
      tone="warn"
      title="Waiting for the school to approve"
      action={<CallLink phone={child.schoolPhone}>Ring the school</CallLink>}
    >
      To keep children safe, {child.schoolName} checks that you are {child.name}'s guardian before
      anything is shown. This page will open by itself when they do, and we will email you.
    </EmptyState>
  );
}
