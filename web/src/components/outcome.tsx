import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { cx } from '../lib/cx';
import { HomeLink } from './logo';
import { PageTitle } from './page';
import { SOFT, type Tone } from './tones';

interface Props {
  icon: LucideIcon;
  tone: Tone;
  title: string;
  children: ReactNode;
}

/** A whole page that says one thing, and what to do next. */
export function Outcome({ icon: Icon, tone, title, children }: Props): ReactElement {
  return (
    <main
      id="main"
      className="mx-auto flex w-full max-w-md flex-1 flex-col items-center justify-center gap-6 px-4 py-10"
    >
      <PageTitle>{title}</PageTitle>
      <HomeLink className="flex text-brand-900" />
      <div className="card w-full overflow-hidden text-center">
        <div
          aria-live="polite"
          className={cx('flex flex-col items-center gap-3 border-b px-6 py-7', SOFT[tone])}
        >
          <Icon size={40} />
          <h1 className="text-2xl leading-tight font-bold">{title}</h1>
        </div>
        <div className="flex flex-col gap-4 p-6">{children}</div>
      </div>
    </main>
  );
}
