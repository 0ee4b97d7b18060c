import { CircleCheck, Hand, type LucideIcon, OctagonX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { GateCheck } from '#contracts/safety/gate';
import { t } from '#domain/language';
import type { Word } from '#domain/safety/verdict';
import { cx } from '../../../lib/cx';
import { Photo } from '../../school/custody/photo';
import { formatPassTime } from '../passes/pass-state';

const LOOKS: Record<Word, [string, LucideIcon, string]> = {
  release: [t('Release'), CircleCheck, 'bg-good-700 text-white'],
  stop: [t('Stop'), OctagonX, 'bg-danger-700 text-white'],
  'ask-office': [t('Ask the office'), Hand, 'bg-warn-500 text-ink'],
};

export function Verdict({ word, text }: { word: Word; text: string }): ReactElement {
  const [label, Icon, look] = LOOKS[word];
  return (
    <div role="alert" className={cx('rounded-2xl px-3 py-2.5 text-center', look)}>
      <h2 className="flex items-center justify-center gap-2 text-4xl leading-tight font-bold">
        <Icon size={34} strokeWidth={2.5} />
        {label}
      </h2>
      <p className="leading-snug">{text}</p>
    </div>
  );
}

/** The child, and whoever has come. Smaller beside barred adults, so that a phone shows them all. */
export function Faces({ check, isAlone }: { check: GateCheck; isAlone: boolean }): ReactElement {
  const { name, className, custody, collector, passTime } = check;
  const others = custody.adults.filter(
    (each) => each.standing === 'barred' && each.id !== collector?.id,
  );
  const size = others.length > 0 ? 'md' : 'lg';
  const relation = collector?.standing === 'guardian' ? t('Guardian') : collector?.relation;
  const pass = passTime && t('Pass for {{time}}', { time: formatPassTime(passTime) });
  return (
    <div className="flex justify-center gap-2 text-center">
      <Face
        photoId={custody.photoId}
        name={name}
        size={size}
        notes={[className, isAlone ? t('Goes home alone') : pass]}
      />
      {collector && (
        <Face
          photoId={collector.photoId}
          name={collector.name ?? t('Guardian')}
          size={size}
          notes={[relation]}
        />
      )}
    </div>
  );
}

interface FaceProps {
  photoId: string | null;
  name: string;
  size: 'md' | 'lg';
  notes: (string | null | undefined)[];
}

function Face({ photoId, name, size, notes }: FaceProps): ReactElement {
  return (
    <figure className="flex min-w-0 flex-1 flex-col items-center gap-1.5">
      <Photo id={photoId} name={name} size={size} />
      <figcaption className="max-w-full leading-tight">
        <span className="block text-lg leading-tight font-bold">{name}</span>{' '}
        <span className="text-sm text-muted">
          {[...notes, !photoId && t('No photo')].filter(Boolean).join(' · ')}
        </span>
      </figcaption>
    </figure>
  );
}
