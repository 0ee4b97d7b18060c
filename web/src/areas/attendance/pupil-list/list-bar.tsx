import { CircleCheck, CloudOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { t } from '#domain/language';

interface Props {
  /** Such as "38 present" and "2 absent". */
  tally: string[];
  note: string;
  /** A button, `NotSent` or `Taken`. */
  children?: ReactNode;
}

/** Stays at the foot of the screen while a `PupilList` scrolls. */
export function ListBar({ tally, note, children }: Props): ReactElement {
  return (
    <div className="sticky bottom-0 z-10 -mt-px flex min-h-16 items-center gap-3 border-line bg-white px-4 py-2 shadow-[0_-8px_16px_-12px_rgb(28_38_40/0.3)] max-md:-mx-4 max-md:-mb-4 max-md:border-t md:rounded-b-2xl md:border">
      <p role="status" className="min-w-0 flex-1 leading-tight">
        <span className="block font-bold">{tally.join(' · ')}</span>
        <span className="text-sm text-muted">{note}</span>
      </p>
      {children}
    </div>
  );
}

export function NotSent(): ReactElement {
  return (
    <span className="flex shrink-0 items-center gap-1.5 font-semibold text-warn-700">
      <CloudOff size={20} /> {t('Not sent')}
    </span>
  );
}

export function Taken({ children }: { children: string }): ReactElement {
  return (
    <span className="flex shrink-0 items-center gap-1.5 font-semibold text-good-700">
      <CircleCheck size={20} /> {children}
    </span>
  );
}
