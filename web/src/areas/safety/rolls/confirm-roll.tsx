import type { ReactElement } from 'react';
import { wallClock } from '#domain/days';
import { plural, t } from '#domain/language';
import { isTooEarly } from '#domain/safety/roll';
import { Notice } from '../../../components/notice';
import { formatClock, useNow } from '../../../lib/time';
import { ConfirmByName } from '../../attendance/pupil-list/confirm-by-name';
import { endsSearch, type Line, raisesAlarm } from './answers';
import type { Roll } from './queries';
import { AnswerBadge, remarkOf, tallyOf, warningOf } from './wording';
import { useAlertsFamilies } from '../../school/settings/queries';
import { NOT_APPROVED } from '../report/not-approved';

interface Props {
  roll: Roll;
  title: string;
  timeZone: string;
  lines: Line[];
  onConfirm: () => Promise<void>;
  onClose: () => void;
}

export function ConfirmRoll({ roll, title, timeZone, lines, ...actions }: Props): ReactElement {
  const { isHomeTime, name } = roll;
  const named = lines.filter((line) => line.from === 'tap' || warningOf(line, isHomeTime));
  const others = tallyOf(
    lines.filter((line) => !named.includes(line)),
    isHomeTime,
  ).join(' · ');
  const count = (kind: string): number =>
    lines.filter(({ answer }) => answer?.kind === kind).length;
  const [notSeen, released] = [count('not-seen'), count('released')];
  const isEarly = isTooEarly(wallClock(new Date(useNow()), timeZone).time, roll.time);
  const alertsFamilies = useAlertsFamilies();
  const alarm = alertsFamilies
    ? t('Staff are alerted as soon as this is sent, and the family five minutes later.')
    : NOT_APPROVED;
  const effects = [
    `${title}.`,
    lines.some(raisesAlarm) && alarm,
    released > 0 &&
      (!isHomeTime || isEarly) &&
      alertsFamilies &&
      t('Every guardian is told of a pupil who leaves early.'),
  ];
  return (
    <ConfirmByName
      title={
        notSeen > 0
          ? plural('Confirm {{count}} pupil not seen', 'Confirm {{count}} pupils not seen', notSeen)
          : t('Confirm the roll')
      }
      description={effects.filter(Boolean).join(' ')}
      named={named.map((line) => ({
        ...line.row,
        warning: remarkOf(line, isHomeTime),
        badge: <AnswerBadge line={line} isHomeTime={isHomeTime} />,
      }))}
      others={others && named.length > 0 ? t('The others: {{others}}', { others }) : others}
      found={lines.filter(endsSearch).map(({ row }) => row.name)}
      failure={t('The roll was not saved')}
      {...actions}
    >
      {isEarly && (
        <Notice
          tone="warn"
          title={t('{{name}} is not until {{time}}', { name, time: formatClock(roll.time) })}
        >
          {released > 0 &&
            plural(
              'This records that {{count}} pupil is leaving school now.',
              'This records that {{count}} pupils are leaving school now.',
              released,
            )}
        </Notice>
      )}
    </ConfirmByName>
  );
}
