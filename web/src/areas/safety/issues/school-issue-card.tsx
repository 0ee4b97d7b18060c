import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { goesBeyondMarks } from '#domain/causes';
import { isGuardOrAttendant } from '#domain/roles';
import { useSession } from '../../../lib/session';
import { useNow } from '../../../lib/time';
import { Photo } from '../../school/custody/photo';
import { CallReason } from './call-reason';
import { GuardianList } from './guardian-list';
import { type CardProps, IssueCard } from './issue-card';
import { AutomaticCalls } from './automatic-calls';
import { LastCall } from './last-call';
import { LookingNotice } from './looking-notice';
import { MarkOffer } from './mark-offer';
import { OnIt } from './on-it';
import { Police } from './police';
import { issueQuery } from './queries';
import { BusLine, LastSighting, SafetyNotes } from './search-facts';
import { Notice } from '../../../components/notice';
import { useAlertsFamilies } from '../../school/settings/queries';
import { NOT_APPROVED } from '../report/not-approved';

export function SchoolIssueCard(props: Omit<CardProps, 'side'>): ReactElement {
  const { issue } = props;
  const { user } = useSession();
  const now = useNow();
  const isSearch = issue.kind === 'missing';
  const { data } = useQuery({ ...issueQuery(issue.id), enabled: isSearch });
  const detail = isSearch ? data : undefined;
  const alertsFamilies = useAlertsFamilies();
  const isOpen = !issue.accountedFor;
  const isGuard = isGuardOrAttendant(user?.role);
  return (
    <IssueCard
      {...props}
      side="school"
      school={props.school ?? detail?.school}
      photo={detail?.photoId && <Photo id={detail.photoId} name={issue.studentName} size="md" />}
      // A reporter may be from outside the class. Only the class's own staff get its notes.
      unlinked={issue.reporterIds.includes(user?.id ?? '') && !detail?.confidential}
      aside={
        detail && (
          <>
            {isOpen && <SafetyNotes issue={detail} />}
            <Police issue={detail} />
          </>
        )
      }
    >
      {isOpen && detail && <LastSighting issue={detail} />}
      {isOpen && detail?.bus && <BusLine bus={detail.bus} />}
      {isOpen && isSearch && !alertsFamilies && <Notice tone="warn">{NOT_APPROVED}</Notice>}
      {isOpen && alertsFamilies && issue.held && goesBeyondMarks(issue) && (
        <LookingNotice issue={issue} />
      )}
      {!isOpen && detail?.confidential && detail.answeredAs && <MarkOffer issue={detail} />}
      {!isGuard && (
        <>
          {isOpen && <OnIt issue={issue} />}
          {issue.active && <GuardianList issue={issue} />}
          <CallReason issue={issue} />
          {isOpen && <AutomaticCalls issue={issue} now={now} />}
          {isOpen && <LastCall issue={issue} now={now} />}
        </>
      )}
    </IssueCard>
  );
}
