import { ShieldCheck, Siren } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { StatusBadge } from '../../../components/status';
import { SOFT } from '../../../components/tones';
import { cx } from '../../../lib/cx';
import { listed } from '../../../lib/words';

const PUPILS = [t('Aarav'), t('Fatima'), t('Gurpreet'), t('Meera')];

/** Lets a visitor try the one thing that teachers will do each day. Nothing is sent. */
export function RegisterSample(): ReactElement {
  const [absent, setAbsent] = useState([t('Meera')]);
  const toggle = (name: string): void =>
    setAbsent(PUPILS.filter((each) => absent.includes(each) !== (each === name)));
  const Icon = absent.length > 0 ? Siren : ShieldCheck;
  return (
    <figure className="rounded-3xl border border-line bg-paper p-3 md:p-4">
      <figcaption className="px-2 pt-1 pb-3 leading-snug">
        <span className="block text-lg font-bold">{t('Try it: tap an empty seat')}</span>
        <span className="text-sm text-muted">
          {t('A sample class. All four left home this morning.')}
        </span>
      </figcaption>
      <ul className="card divide-y divide-line overflow-hidden">
        {PUPILS.map((name, index) => (
          <li key={name}>
            <button
              type="button"
              onClick={() => toggle(name)}
              className="flex min-h-13 w-full items-center gap-3 px-4 text-left -outline-offset-2 hover:bg-paper"
            >
              <span className="text-sm text-muted">{index + 1}</span>
              <span className="flex-1 font-semibold">{name}</span>
              <StatusBadge status={absent.includes(name) ? 'absent' : 'present'} />
            </button>
          </li>
        ))}
      </ul>
      <p
        aria-live="polite"
        className={cx(
          'mt-3 flex min-h-18 items-center gap-3 rounded-2xl border px-4 py-2 leading-snug font-semibold',
          SOFT[absent.length > 0 ? 'danger' : 'good'],
        )}
      >
        <Icon size={20} />
        {absent.length > 0
          ? t('On saving, home and the office hear about {{names}}.', { names: listed(absent) })
          : t('Everyone arrived. Nobody is disturbed.')}
      </p>
    </figure>
  );
}
