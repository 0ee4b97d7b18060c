import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { t } from '#domain/language';
import { SOFT } from '../../../components/tones';
import { cx } from '../../../lib/cx';
import { loadPhoto } from './kept-photos';

export { keepPhotos } from './kept-photos';
import { initialsOf } from '../../../components/avatar';

const SIZES = {
  sm: 'size-11 rounded-xl text-lg',
  md: 'size-20 rounded-2xl text-2xl',
  lg: 'size-36 rounded-2xl text-5xl',
};

interface Props {
  id: string | null;
  name: string;
  size: keyof typeof SIZES;
}

/** Initials stand in while there is no photo, or it cannot be had. */
export function Photo({ id, name, size }: Props): ReactElement {
  const frame = useRef<HTMLSpanElement>(null);
  // Small ones come in lists of hundreds, so each waits until it is scrolled near.
  const [isNear, setNear] = useState(size !== 'sm');
  useEffect(() => {
    if (!id || isNear || !frame.current) return;
    const watcher = new IntersectionObserver(
      (entries) => entries.some((each) => each.isIntersecting) && setNear(true),
      { rootMargin: '400px' },
    );
    watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, [id, isNear]);
  const { data: url } = useQuery({
    queryKey: ['photo', id],
    queryFn: id && isNear ? () => loadPhoto(id) : skipToken,
    staleTime: Infinity,
  });

  return (
    <span
      ref={frame}
      aria-hidden={!url}
      // Drawn by CSS, so that they are no part of the text of a button around them.
      data-initials={url ? undefined : initialsOf(name)}
      className={cx(
        'grid shrink-0 place-items-center overflow-hidden font-bold uppercase',
        !url && 'before:content-[attr(data-initials)]',
        SIZES[size],
        SOFT.brand,
      )}
    >
      {url && (
        <img
          src={url}
          alt={size === 'sm' ? '' : t('Photo of {{name}}', { name })}
          className="size-full min-h-0 object-cover object-[50%_25%]"
        />
      )}
    </span>
  );
}
