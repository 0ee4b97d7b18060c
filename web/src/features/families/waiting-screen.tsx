import { Hourglass, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Child } from '#contracts/families';
import { CallLink } from '../../components/call-link';
import { EmptyState } from '../../components/empty-state';
import { AddChild } from './add-child';

/** For a parent whose request is pending or, with no child, was declined or ended. */
export function WaitingScreen({ child }: { child: Child | undefined }): ReactElement {
  if (!child) {
    return (
      <EmptyState
        icon={Unlink}
        tone="neutral"
        title="No child is linked to this account"
        action={<AddChild first />}
      >
        Add your child, in any school on Haazir. If a school declined your request or ended your
        link by mistake, ask its office for an invitation.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={Hourglass}
      tone="warn"
      title="Waiting for the school to approve"
      action={
        <div className="flex flex-wrap justify-center gap-2">
          <CallLink phone={child.schoolPhone}>Ring the school</CallLink>
          <AddChild />
        </div>
      }
    >
      To keep children safe, {child.schoolName} checks that you are {child.name}'s guardian before
      anything is shown. This page will open by itself when they do, and we will email you.
    </EmptyState>
  );
}
