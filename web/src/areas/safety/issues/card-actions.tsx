import { Handshake, PhoneIncoming } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { type Answer, describeDispute } from '#domain/statements';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { isAlarming } from '#domain/safety/alarm';
import { Button } from '../../../components/button';
import { CallLink } from '../../../components/call-link';
import { Notice } from '../../../components/notice';
import { AnswerButtons } from './answer-buttons';
import { answersOf } from './wording';

interface Props {
  issue: IssueView;
  side: Side;
  schoolPhone: string | undefined;
  disabled: boolean;
  onAnswer: (answer: Answer) => void;
  onAgree: () => void;
  /** Left out for a guard, who cannot speak for a guardian. */
  onPhone?: () => void;
}

function leadOf(issue: IssueView, side: Side): string | null {
  if (answersOf(issue, side).length === 0) return null;
  if (issue.accountedFor) return t('A mistake? Take it back, and the alerts start again:');
  if (side === 'school') return null;
  return issue.held || issue.checking || issue.dispute
    ? t('You can tell the school what you know:')
    : issue.kind === 'missing'
      ? t('Only if you are sure, since it ends the search:')
      : null;
}

/** What the reader can do about an issue, the most pressing first. */
export function CardActions(props: Props): ReactElement {
  const { issue, side, schoolPhone, disabled, onAnswer, onAgree, onPhone } = props;
  const { dispute, studentName } = issue;
  const alarming = isAlarming(issue, side);
  const ring = side === 'parent' && schoolPhone && issue.active && (
    <CallLink urgent={alarming} phone={schoolPhone}>
      {t('Ring the school')}
    </CallLink>
  );
  const lead = leadOf(issue, side);
  return (
    <>
      {dispute && (
        <Notice tone="warn" title={t('The guardians disagree')}>
          {describeDispute(studentName, dispute)}
        </Notice>
      )}
      {alarming && ring}
      {lead && <p className="-mb-1 text-sm text-muted">{lead}</p>}
      <div className="flex flex-wrap gap-2 *:flex-auto empty:hidden">
        <AnswerButtons issue={issue} side={side} disabled={disabled} onAnswer={onAnswer} />
        {!alarming && ring}
        {side === 'school' && dispute && (
          <Button variant="secondary" icon={Handshake} disabled={disabled} onClick={onAgree}>
            {t('Agree with {{whom}}', { whom: dispute.safe.join(', ') })}
          </Button>
        )}
        {side === 'school' &&
          onPhone &&
          (issue.active || answersOf(issue, 'parent').length > 0) && (
            <Button variant="secondary" icon={PhoneIncoming} onClick={onPhone}>
              {t("Record a guardian's answer")}
            </Button>
          )}
      </div>
    </>
  );
}
