import { Hourglass, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Child } from '#contracts/school/families';
import { t } from '#domain/language';
import { CallLink } from '../../../components/call-link';
import { EmptyState } from '../../../components/empty-state';
import { AddChild } from './add-child';

/** For a parent whose request is pending or, with no child, was declined or ended. */
export function WaitingScreen({ child }: { child: Child | undefined }): ReactElement {
  if (!child) {
    return (
      <EmptyState
        icon={Unlink}
        tone="neutral"
        title={t('No child is linked to this account')}
        action={<AddChild first />}
      >
        {t(
          'Add your child, in any school on Haazir. If a school declined your request or ended your link by mistake, ask its office for an invitation.',
        )}
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={Hourglass}
      tone="warn"
      title={t('Waiting for the school to approve')}
      action={
        <div className="flex flex-wrap justify-center gap-2">
          <CallLink phone={child.schoolPhone}>{t('Ring the school')}</CallLink>
          <AddChild />
        </div>
      }
    >
      {t(
        "To keep children safe, {{schoolName}} checks that you are the child's guardian before anything is shown. This page will open by itself when they do, and we will tell you.",
        { schoolName: child.schoolName },
      )}
    </EmptyState>
  );
}
