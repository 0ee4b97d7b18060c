import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Band } from './band';

const FIGURES = [
  { figure: '98%', name: t('attendance today') },
  { figure: '92%', name: t('of alerts within 5 minutes') },
  { figure: '100%', name: t('tracking compliance') },
];

export function SuccessStats(): ReactElement {
  return (
    <Band
      split
      title={t('What success looks like')}
      lead={t(
        "These figures are illustrative, not measured results. Each school's Monitoring tab measures its own.",
      )}
    >
      <ul className="grid gap-x-6 gap-y-4 sm:grid-cols-3">
        {FIGURES.map(({ figure, name }) => (
          <li key={name} className="border-l-4 border-marigold pl-4">
            <span className="block text-5xl leading-none font-bold text-brand-700">{figure}</span>{' '}
            <span className="text-muted">{name}</span>
          </li>
        ))}
      </ul>
    </Band>
  );
}
