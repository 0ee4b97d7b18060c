import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { cx } from '../../../lib/cx';
import { Photo } from '../../school/custody/photo';
import type { Pupil } from './directory';

export function PupilFace({ pupil, size }: { pupil: Pupil; size: 'sm' | 'md' }): ReactElement {
  const { name, className, rollNo, photoId } = pupil;
  const facts = [
    t('Class {{className}}', { className }),
    rollNo && t('Roll no. {{rollNo}}', { rollNo }),
  ];
  return (
    <>
      <Photo id={photoId} name={name} size={photoId ? size : 'sm'} />
      <span className="min-w-0 flex-1 leading-tight">
        <span className={cx('block', size === 'md' ? 'text-xl font-bold' : 'font-semibold')}>
          {name}
        </span>{' '}
        <span className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</span>
      </span>
    </>
  );
}
