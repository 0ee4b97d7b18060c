import { type ReactElement, useState } from 'react';
import type { SchoolTrend, ScopeQuery } from '#contracts/attendance/analytics';
import { t } from '#domain/language';
import { STATUS_LOOK } from '../../../components/status';
import { ClassesCompared } from './classes-compared';
import { HeatMap } from './heat-map';
import { type PupilsAsked, PupilsDialog } from './pupils-dialog';
import type { Answered } from './queries';
import { TrendCard } from './trend-card';
import type { View } from './use-view';
import { nameOfPeriod, periodOfPoint } from './wording';

interface Props {
  trend: Answered<SchoolTrend, ScopeQuery>;
  chart: View['chart'];
  onChange: (change: Partial<View>) => void;
}

export function SchoolFigures({ trend, chart, onChange }: Props): ReactElement {
  const { asked } = trend;
  const [behind, setBehind] = useState<PupilsAsked | null>(null);
  const periodName = nameOfPeriod(asked.period, trend);

  function showPupils(narrowed: Partial<PupilsAsked['query']> = {}): void {
    const query = { ...asked, ...narrowed };
    const { period, date } = narrowed;
    const parts = [
      query.status && STATUS_LOOK[query.status].label,
      trend.classes.find(({ classId }) => classId === query.classId)?.name,
      period && date ? nameOfPeriod(period, { from: date, to: date }) : periodName,
    ];
    setBehind({ query, title: parts.filter(Boolean).join(' · ') });
  }

  return (
    <>
      <TrendCard
        trend={trend}
        period={asked.period}
        chart={chart}
        onChart={(to) => onChange({ chart: to })}
        onPoint={(date) => showPupils({ period: periodOfPoint(asked.period), date })}
        onStatus={(status) => showPupils({ status })}
      >
        <button type="button" className="link -my-2 min-h-11" onClick={() => showPupils()}>
          {t('See the pupils, lowest first')}
        </button>
      </TrendCard>
      {trend.summary.days > 0 && (
        <>
          {trend.classes.length > 1 && (
            <ClassesCompared
              classes={trend.classes}
              onSelect={(classId) => showPupils({ classId })}
            />
          )}
          <HeatMap
            trend={trend}
            byMonth={asked.period === 'yearly'}
            onDay={(date) => showPupils({ period: 'daily', date })}
            onMonth={(date) => onChange({ period: 'monthly', date })}
          />
        </>
      )}
      {behind && <PupilsDialog {...behind} onClose={() => setBehind(null)} />}
    </>
  );
}
