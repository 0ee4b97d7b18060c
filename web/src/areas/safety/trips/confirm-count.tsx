import type { ReactElement } from 'react';
import { plural, t } from '#domain/language';
import { ConfirmByName } from '../../attendance/pupil-list/confirm-by-name';
import { useAlertsFamilies } from '../../school/settings/queries';
import { NOT_APPROVED } from '../report/not-approved';
import type { Count, Line } from './lines';
import { COUNT_TITLES, LookBadge, lookOfLine, tallyOf, warningOf } from './wording';

interface Props {
  count: Count;
  lines: Line[];
  onConfirm: () => Promise<void>;
  onClose: () => void;
}

const EFFECTS: Record<Count, string> = {
  out: t('Those who are going are now in your care. The others stay with their classes.'),
  again: t('They stay in your care.'),
  back: t('Those who are here go back to their classes.'),
  home: t(
    'This records that those who are going have been met by family, or go alone where that is allowed.',
  ),
};

export function ConfirmCount({ count, lines, ...actions }: Props): ReactElement {
  const named = lines.filter(({ answer, isTapped }) => isTapped || !answer || answer === 'stays');
  const others = tallyOf(
    lines.filter((line) => !named.includes(line)).map((line) => lookOfLine(line, count)),
  ).join(' · ');
  const notSeen = lines.filter(({ answer }) => answer === 'not-seen').length;
  const alarm = useAlertsFamilies()
    ? t('Staff are alerted as soon as this is sent, and the family five minutes later.')
    : NOT_APPROVED;
  const found = lines.filter(
    ({ row, answer }) => row.whereabouts === 'missing' && answer === 'seen',
  );
  return (
    <ConfirmByName
      title={
        notSeen > 0
          ? plural('Confirm {{count}} pupil not seen', 'Confirm {{count}} pupils not seen', notSeen)
          : COUNT_TITLES[count]
      }
      description={notSeen > 0 ? alarm : EFFECTS[count]}
      named={named.map((line) => ({
        ...line.row,
        warning: warningOf(line, count),
        badge: <LookBadge look={lookOfLine(line, count)} />,
      }))}
      others={others && named.length > 0 ? t('The others: {{others}}', { others }) : others}
      found={found.map(({ row }) => row.name)}
      failure={t('The count was not saved')}
      {...actions}
    />
  );
}
