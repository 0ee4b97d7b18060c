import { Check, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { MusterCounts, MusterRecord } from '#contracts/safety/musters';
import { locale, t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { Figures } from '../../../components/figures';
import { Notice } from '../../../components/notice';
import { cx } from '../../../lib/cx';
import { CallOff, EndMuster } from './end-muster';
import { StartMuster } from './start-muster';
import { formatTaken } from './wording';

const awaitedIn = ({ unaccounted, unknown }: MusterCounts): number => unaccounted + unknown;

/** What the head watches. Classes that are done sink to the foot. */
export function HeadCount({ record }: { record: MusterRecord }): ReactElement {
  const { counts, exceptions, isDrill, isLeftRunning } = record;
  const awaited = awaitedIn(counts);
  const isDone = (each: { counts: MusterCounts }): number => +(awaitedIn(each.counts) === 0);
  const classes = record.classes
    .filter((each) => !isDone(each) || each.completeAt)
    .sort((a, b) => isDone(a) - isDone(b));
  const calm = counts.missing > 0 ? 'text-ink' : 'text-good-700';

  return (
    <div className="grid items-start gap-4 lg:grid-cols-[22rem_1fr] lg:grid-rows-[auto_1fr]">
      <div className="card flex flex-col gap-3 p-4">
        <p role="status" className={cx('font-bold', awaited > 0 ? 'text-warn-700' : calm)}>
          <span className="text-5xl">{awaited.toLocaleString(locale())}</span>{' '}
          <span className="text-lg">{t('unaccounted for')}</span>
        </p>
        <Figures
          counts={{
            [t('Found')]: counts.found,
            [t('Off site')]: counts['off-site'],
            [t('Missing')]: counts.missing,
          }}
        />
        {exceptions.length > 0 && (
          <Notice tone="danger" title={t('Missing')}>
            {exceptions.map(({ name, className }) => `${name} (${className})`).join(', ')}
          </Notice>
        )}
        {awaited === 0 && <EndMuster record={record} />}
        {awaited > 0 && (
          <p className="text-sm text-muted">
            {isLeftRunning
              ? t('It was left running, and counts no more ticks.')
              : t(
                  'It can end once each child is found, known to be off site, or reported missing.',
                )}
          </p>
        )}
      </div>
      <ul
        aria-label={t('Classes')}
        className="card divide-y divide-line overflow-hidden empty:hidden lg:row-span-2"
      >
        {classes.map((each) => (
          <ClassLine key={each.id} of={each} startedAt={record.startedAt} />
        ))}
      </ul>
      <div className="flex flex-wrap gap-2 *:flex-auto lg:col-start-1">
        {record.mayCallOff && <CallOff record={record} />}
        {(isDrill || isLeftRunning) && (
          <StartMuster label={isLeftRunning ? t('Start a muster') : t('Real emergency')} />
        )}
      </div>
    </div>
  );
}

function ClassLine(props: {
  of: MusterRecord['classes'][number];
  startedAt: string;
}): ReactElement {
  const { id, name, counts, awaited: names, completeAt } = props.of;
  const awaited = awaitedIn(counts);
  const more = awaited - names.length;
  return (
    <li>
      <Link
        to={`?class=${id}`}
        className="flex min-h-14 items-center gap-2 py-2 pr-2 pl-4 -outline-offset-2 hover:bg-paper"
      >
        <span className="min-w-0 flex-1 leading-snug">
          <span className="block font-bold">{name}</span>
          <span className="block text-sm wrap-anywhere text-muted">
            {more > 0
              ? t('{{names}} and {{more}} more', { names: names.join(', '), more })
              : names.join(', ')}
          </span>
          {counts.unknown > 0 && (
            <span className="block text-sm font-semibold text-warn-700">
              {t('{{unknown}} not marked today', { unknown: counts.unknown })}
            </span>
          )}
        </span>
        {counts.missing > 0 && (
          <Badge tone="danger">{t('{{missing}} missing', { missing: counts.missing })}</Badge>
        )}
        {awaited > 0 && <Badge tone="warn">{t('{{awaited}} to find', { awaited })}</Badge>}
        {completeAt && counts.missing === 0 && (
          <Badge tone="good" icon={Check}>
            {formatTaken(props.startedAt, completeAt)}
          </Badge>
        )}
        <ChevronRight size={18} className="text-muted" />
      </Link>
    </li>
  );
}
