import { ArrowRightLeft, UserMinus, UserPlus } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { StudentDetail } from '#contracts/school/roster';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Section } from '../../../components/page';
import { formatDate } from '../../../lib/dates';
import { DeleteDialog, JoiningDialog } from './admission-dialogs';
import { TransferDialog, WithdrawDialog } from './enrolment-dialogs';
import { standingOf } from './standing';

interface Props {
  pupil: StudentDetail;
  manages: boolean;
  /** Offered beside readmission, once the pupil has left. */
  eraseButton: ReactNode;
}

export function EnrolmentCard({ pupil, manages, eraseButton }: Props): ReactElement {
  const [open, setOpen] = useState<
    'transfer' | 'readmit' | 'withdraw' | 'joining' | 'delete' | null
  >(null);
  const { lastDay, hasLeft } = standingOf(pupil);
  const { promotion } = pupil;
  const close = (): void => setOpen(null);
  return (
    <Section card title={t('Enrolment history')}>
      <ul className="flex flex-col gap-1.5">
        {promotion && (
          <li className="flex flex-wrap justify-between gap-x-3 text-muted">
            <span className="font-semibold">
              {promotion.to ? className(promotion.to) : t('Leaves the school')}
            </span>{' '}
            <span>{t('planned from {{day}}', { day: formatDate(promotion.from) })}</span>
          </li>
        )}
        {pupil.enrolments.toReversed().map((each) => (
          <li key={each.firstDay} className="flex flex-wrap justify-between gap-x-3">
            <span className="font-semibold">{className(each)}</span>{' '}
            <span className="text-muted">
              {each.lastDay
                ? t('{{firstDay}} to {{lastDay}}', {
                    firstDay: formatDate(each.firstDay),
                    lastDay: formatDate(each.lastDay),
                  })
                : t('from {{firstDay}}', { firstDay: formatDate(each.firstDay) })}
            </span>
          </li>
        ))}
      </ul>
      {manages && (
        <div className="flex gap-2 *:flex-1">
          {!hasLeft && (
            <Button variant="secondary" icon={ArrowRightLeft} onClick={() => setOpen('transfer')}>
              {t('Transfer')}
            </Button>
          )}
          <Button
            variant="secondary"
            icon={lastDay ? UserPlus : UserMinus}
            onClick={() => setOpen(lastDay ? 'readmit' : 'withdraw')}
          >
            {lastDay ? t('Readmit') : t('Withdraw')}
          </Button>
          {hasLeft && eraseButton}
        </div>
      )}
      {manages && (
        <div className="-my-1 flex flex-wrap justify-between gap-x-4">
          <button
            type="button"
            className="link min-h-11 text-sm"
            onClick={() => setOpen('joining')}
          >
            {t('Change joining date')}
          </button>
          <button type="button" className="link min-h-11 text-sm" onClick={() => setOpen('delete')}>
            {t('Entered by mistake?')}
          </button>
        </div>
      )}
      {open === 'withdraw' && <WithdrawDialog pupil={pupil} onClose={close} />}
      {open === 'joining' && <JoiningDialog pupil={pupil} onClose={close} />}
      {open === 'delete' && <DeleteDialog pupil={pupil} onClose={close} />}
      {(open === 'transfer' || open === 'readmit') && (
        <TransferDialog pupil={pupil} readmit={open === 'readmit'} onClose={close} />
      )}
    </Section>
  );
}
