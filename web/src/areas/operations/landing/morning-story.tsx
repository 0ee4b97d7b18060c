import { ClipboardCheck, House, ShieldCheck, Siren } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { SOFT } from '../../../components/tones';
import { cx } from '../../../lib/cx';

const MOMENTS = [
  {
    time: '7:20',
    icon: House,
    tone: 'brand',
    title: t('Meera leaves home'),
    text: t('Her father marks her present.'),
  },
  {
    time: '8:05',
    icon: ClipboardCheck,
    tone: 'brand',
    title: t('Her seat is empty'),
    text: t('The teacher saves the register.'),
  },
  {
    time: '8:05',
    icon: Siren,
    tone: 'danger',
    title: t('Meera is not in class'),
    text: t('Her family and the office are told.'),
  },
  {
    time: '8:11',
    icon: ShieldCheck,
    tone: 'good',
    title: t('All clear'),
    text: t('The bus was late. Everyone knows.'),
  },
] as const;

export function MorningStory(): ReactElement {
  return (
    <figure className="rounded-3xl bg-white p-3 text-ink shadow-float md:p-4">
      <figcaption className="px-3 pt-1 pb-2 text-sm font-semibold text-muted">
        {t('How a morning might go')}
      </figcaption>
      <ol>
        {MOMENTS.map(({ time, icon: Icon, tone, title, text }) => (
          <li
            key={title}
            className={cx(
              'flex items-center gap-3 rounded-2xl p-3',
              tone === 'danger' && 'bg-danger-50',
            )}
          >
            <span
              className={cx(
                'grid size-11 shrink-0 place-items-center rounded-full border',
                SOFT[tone],
              )}
            >
              <Icon size={20} />
            </span>
            <div className="flex-1 leading-snug">
              <p
                className={cx(
                  'text-lg leading-snug font-bold',
                  tone === 'danger' && 'text-danger-700',
                )}
              >
                {title}
              </p>
              <p className="text-muted">{text}</p>
            </div>
            <span className="text-sm font-semibold text-muted">{time}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}
