import { CircleHelp, Footprints, House } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ReplyPage } from '#contracts/safety/replies';
import { formatDay } from '#domain/days';
import { endsSearch, isFamilyAnswer, isMissing } from '#domain/safety/issue';
import { answerText } from '#domain/statements';
import { t } from '#domain/language';
import { standingOf, withoutTitle } from '#domain/safety/reply-standing';
import { goesBeyondMarks } from '#domain/causes';
import { CallLink } from '../../../components/call-link';
import { Failure } from '../../../components/failure';
import { PageTitle } from '../../../components/page';
import { SteadyButton } from '../../../components/steady-button';
import { cx } from '../../../lib/cx';
import { EndSearchDialog } from '../../attendance/marks/end-search-dialog';
import { useAnswer } from './queries';
import { LOOKS } from './wording';

const ICONS = { 'at-home': House, 'left-for-school': Footprints };
const LARGE = 'min-h-14 text-lg';

export function ReplyCard({ page, token }: { page: ReplyPage; token: string }): ReactElement {
  const reply = useAnswer(token);
  const [asking, setAsking] = useState(false);
  if (asking && !isMissing(page)) setAsking(false);
  const { state, title, advice, otherwise } = standingOf(page);
  const { icon: Icon, colours } = LOOKS[state];
  const beyondMarks = goesBeyondMarks(page);
  const missing = state === 'missing';
  const answers = page.answers.filter(isFamilyAnswer);
  const buttons = answers.map((answer) => (
    <SteadyButton
      key={`${answer} ${answers.join()}`}
      icon={beyondMarks && answer !== 'at-home' ? CircleHelp : ICONS[answer]}
      variant={otherwise ? 'secondary' : answer === 'at-home' ? 'primary' : 'danger'}
      className={otherwise ? undefined : LARGE}
      busy={reply.isPending && reply.variables === answer}
      disabled={reply.isPending}
      onClick={() => (endsSearch(page, answer) ? setAsking(true) : reply.mutate(answer))}
    >
      {answerText(page.studentName, answer, beyondMarks)}
    </SteadyButton>
  ));
  return (
    <div className="card overflow-hidden">
      <PageTitle>{title}</PageTitle>
      <div aria-live="polite" className={cx('flex gap-3 p-4', colours)}>
        <Icon size={28} />
        <div className="min-w-0">
          <h1 className="text-2xl leading-tight font-bold">{title}</h1>
          <p className="mt-1 text-sm">
            {t('Class {{className}} · {{date}}', {
              className: page.className,
              date: formatDay(page.date),
            })}
          </p>
        </div>
      </div>
      <div className="flex flex-col gap-3 p-4 leading-snug">
        <p className="text-muted">{withoutTitle(page.description, title)}</p>
        <p className="font-semibold">{advice}</p>
        {!otherwise && buttons}
        <CallLink
          phone={page.school.phone}
          urgent={missing}
          className={missing ? LARGE : undefined}
        >
          {t('Ring the school')}
        </CallLink>
        {otherwise && answers.length > 0 && (
          <>
            <p className="mt-1 border-t border-line pt-3 text-muted">{otherwise}</p>
            {buttons}
          </>
        )}
        <Failure error={reply.error} title={t('Your answer may not have reached the school')} />
      </div>
      {asking && (
        <EndSearchDialog
          name={page.studentName}
          ending="at-home"
          calm={page.held}
          beyondMarks={beyondMarks}
          busy={reply.isPending}
          onConfirm={() => reply.mutate('at-home', { onSettled: () => setAsking(false) })}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
