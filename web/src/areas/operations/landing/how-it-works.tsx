import { BellRing, ClipboardCheck, House } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Band } from './band';

const STEPS = [
  {
    icon: House,
    title: t('The family says "left for school"'),
    text: t('Two taps at the door. If they forget, an absence still reaches them.'),
  },
  {
    icon: ClipboardCheck,
    title: t('The teacher takes the register'),
    text: t('Everyone starts as present. Tap the empty seats, and save once.'),
  },
  {
    icon: BellRing,
    title: t('Haazir compares the two'),
    text: t(
      'If a child left home but is not in class, both sides know at once, and it stays open until someone says where the child is.',
    ),
  },
];

export function HowItWorks(): ReactElement {
  return (
    <Band title={t('Two marks a day, so that no child slips between them')}>
      <ol className="grid gap-4 md:grid-cols-3">
        {STEPS.map(({ icon: Icon, title, text }, index) => (
          <li key={title} className="card p-5 md:p-6">
            <p className="flex items-center gap-2 font-semibold text-brand-700">
              <Icon size={20} /> {t('Step {{number}}', { number: index + 1 })}
            </p>
            <h3 className="mt-2 text-xl leading-tight font-bold">{title}</h3>
            <p className="mt-1.5 text-muted">{text}</p>
          </li>
        ))}
      </ol>
    </Band>
  );
}
