import { Footprints, House } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ReplyPage } from '#contracts/alerts';
import { formatDay } from '#domain/days';
import { isMissing } from '#domain/issue';
import { answerText } from '#domain/issue-text';
import { t } from '#domain/language';
import { Button } from '../../components/button';
import { CallLink } from '../../components/call-link';
import { Notice } from '../../components/notice';
import { PageTitle } from '../../components/page';
import { cx } from '../../lib/cx';
import { useAnswer } from './queries';
import { standingOf, withoutTitle } from './wording';

const ICONS = { 'at-home': House, 'left-for-school': Footprints };
const LARGE = 'min-h-14 text-lg';

export function ReplyCard({ page, token }: { page: ReplyPage; token: string }): ReactElement {
  const reply = useAnswer(token);
  const { icon: Icon, colours, title, advice, otherwise } = standingOf(page);
  const missing = isMissing(page);
  const answers = page.answers.filter((answer) => answer !== 'found');
  const buttons = answers.map((answer) => (
    <Button
      key={answer}
      icon={ICONS[answer]}
      variant={otherwise ? 'secondary' : answer === 'at-home' ? 'primary' : 'danger'}
      className={otherwise ? undefined : LARGE}
      busy={reply.isPending && reply.variables === answer}
      disabled={reply.isPending}
      // The second half of a double tap may land on the opposite answer.
      onClick={({ detail }) => detail < 2 && reply.mutate(answer)}
    >
      {answerText(page.studentName, answer)}
    </Button>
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
        {reply.error && (
          <Notice tone="danger" title={t('Your answer may not have reached the school')}>
            {reply.error.message}
          </Notice>
        )}
      </div>
    </div>
  );
}
