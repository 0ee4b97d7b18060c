import { Siren, X } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useSyncExternalStore } from 'react';
import { t } from '#domain/language';
import { ButtonLink, IconButton } from '../../../components/button';
import { dismissMissing, type MissingNews, missingNewsStore } from './missing-news';

const LINGER_MS = 5_000;
const MOST_NAMED = 2;

interface Props {
  top: string;
  /** Told how much room it takes, so that the other toasts can start below it. */
  onHeight: (pixels: number) => void;
}

/**
 * Stands apart from the pile of toasts, where the next one would cover it. The region is assertive
 * because a screen reader reads an ordinary toast only when it next has a moment.
 */
export function MissingToast({ top, onHeight }: Props): ReactElement {
  const news = useSyncExternalStore(missingNewsStore.subscribe, missingNewsStore.get);
  const region = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => onHeight(entry?.contentRect.height ?? 0));
    if (region.current) observer.observe(region.current);
    return () => observer.disconnect();
  }, [onHeight]);

  useEffect(() => {
    if (news.length === 0) return;
    let seenMs = 0;
    const timer = setInterval(() => {
      const waits = document.hidden || region.current?.matches(':hover, :focus-within');
      seenMs = waits ? 0 : seenMs + 500;
      if (seenMs >= LINGER_MS) dismissMissing();
    }, 500);
    return () => clearInterval(timer);
  }, [news]);

  return (
    <div
      ref={region}
      aria-live="assertive"
      style={{ top }}
      className="pointer-events-auto fixed inset-x-4 z-[1000000000] mx-auto max-w-md"
    >
      {news[0] && <Card first={news[0]} news={news} />}
    </div>
  );
}

function Card({ first, news }: { first: MissingNews; news: MissingNews[] }): ReactElement {
  // A summary leads to no one issue, and its children are announced one by one as well.
  const count = news.filter(({ path }) => path.includes('?issue=')).length;
  // For several children, the list that holds them all.
  const path = news.length > 1 ? first.path.replace(/\?.*/, '') : first.path;
  return (
    <div
      data-missing-toast
      className="on-dark mb-3 flex animate-rise gap-3 rounded-2xl bg-danger-700 p-3.5 text-white shadow-float ring-2 ring-white"
    >
      <Siren size={22} />
      <div className="flex min-w-0 flex-1 flex-col items-start gap-1 leading-snug">
        <p className="font-bold">
          {count > 1 ? t('{{count}} children are missing', { count }) : t('Child missing')}
        </p>
        {news.slice(-MOST_NAMED).map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <div className="-mt-2 -mr-1 flex flex-col items-end justify-between">
        <IconButton icon={X} label={t('Close toast')} onClick={dismissMissing} />
        <ButtonLink to={path} variant="secondary" onClick={dismissMissing}>
          {t('View')}
        </ButtonLink>
      </div>
    </div>
  );
}
