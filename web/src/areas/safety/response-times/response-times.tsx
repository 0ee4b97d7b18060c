import { type ReactElement, useState } from 'react';
import type { ScopeQuery, Wait } from '#contracts/attendance/analytics';
import type { IssueKind } from '#domain/issue-kinds';
import { plural, t } from '#domain/language';
import { BarChart } from '../../../components/charts/bar-chart';
import type { Colour } from '../../../components/charts/chart-data';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { useReply } from '../../../lib/queries';
import { KIND_LOOK } from '../issues/wording';
import { formatWait } from './format-wait';
import { type IssuesAsked, IssuesDialog } from './issues-dialog';

const WAITS: { key: Wait; label: string; title: string }[] = [
  { key: '5m', label: t('5 min'), title: t('Within 5 minutes') },
  { key: '15m', label: t('15 min'), title: t('5 to 15 minutes') },
  { key: '1h', label: t('1 hour'), title: t('15 minutes to an hour') },
  { key: 'longer', label: t('Longer'), title: t('Over an hour') },
  { key: 'open', label: t('Waiting'), title: t('No all-clear yet') },
];

const COLOUR_OF: Record<IssueKind, Colour> = {
  missing: 'danger',
  unexplained: 'warn',
  mismatch: 'brand',
};

interface Props {
  scope: ScopeQuery;
  periodName: string;
}

export function ResponseTimes({ scope, periodName }: Props): ReactElement {
  const query = useReply(['issues', 'response-times', scope], 'GET /analytics/response-times', {
    query: scope,
  });
  const [behind, setBehind] = useState<IssuesAsked | null>(null);
  const show = (name: string, narrowed: { kind?: IssueKind; wait?: Wait }): void =>
    setBehind({ title: `${name} · ${periodName}`, query: { ...scope, ...narrowed } });
  return (
    <Section
      card
      title={t('Issue response times')}
      lead={t('From when an issue is raised to its all-clear')}
    >
      <Loaded query={query} failure={t('Failed to load the response times')}>
        {({ kinds }) => (
          <div className="flex flex-col gap-4 *:min-w-0 lg:flex-row lg:gap-8 lg:*:last:flex-1">
            {kinds.length > 0 && (
              <div className="flex flex-col gap-2 lg:w-72">
                {kinds.map(({ kind, raised, medianSeconds }) => (
                  <button
                    key={kind}
                    type="button"
                    className="flex items-center justify-between gap-3 rounded-xl border border-line px-3 py-2 text-left leading-snug hover:bg-paper"
                    onClick={() => show(KIND_LOOK[kind].label, { kind })}
                  >
                    <span className="min-w-0">
                      <span className="block font-semibold">{KIND_LOOK[kind].label}</span>
                      <span className="text-sm text-muted">
                        {plural('{{count}} issue', '{{count}} issues', raised)}
                      </span>
                    </span>
                    <span className="text-right">
                      <span className="block font-bold">{formatWait(medianSeconds)}</span>
                      {medianSeconds !== null && (
                        <span className="text-sm text-muted">{t('Median')}</span>
                      )}
                    </span>
                  </button>
                ))}
              </div>
            )}
            <BarChart
              stacked
              height={200}
              label={t('Issues by time taken')}
              category={t('Time taken')}
              unit={t('Issues')}
              empty={t('No issue was raised in this period.')}
              series={kinds.map(({ kind }) => ({
                name: KIND_LOOK[kind].label,
                colour: COLOUR_OF[kind],
              }))}
              data={WAITS.map((wait) => ({
                ...wait,
                values: kinds.map(({ waits }) => waits[wait.key] ?? 0),
              }))}
              onSelect={({ key, title }) => show(title, { wait: key })}
            />
          </div>
        )}
      </Loaded>
      {behind && <IssuesDialog {...behind} onClose={() => setBehind(null)} />}
    </Section>
  );
}
