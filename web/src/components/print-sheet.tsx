import { Printer } from 'lucide-react';
import { type ReactElement, type ReactNode, use, useId } from 'react';
import { t } from '#domain/language';
import { cx } from '../lib/cx';
import { print } from '../lib/print';
import { Button } from './button';
import { SheetLanguage } from './sheet-language';
import './print-sheet.css';

/** A screen has one of these. Its `SheetPage`s are all that the screen prints. */
export function PrintSheet({
  landscape = false,
  actions,
  children,
}: {
  landscape?: boolean;
  /** Buttons to stand beside Print. */
  actions?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="flex min-w-0 flex-col gap-3">
      {/* Not a named page, which some browsers ignore. The rule leaves with the screen. */}
      <style>{`@page { size: A4 ${landscape ? 'landscape' : 'portrait'}; margin: 10mm; }`}</style>
      <div className="flex flex-wrap gap-2">
        <Button icon={Printer} onClick={print}>
          {t('Print')}
        </Button>
        {actions}
      </div>
      <div className={cx('print-sheet', !landscape && 'max-w-[210mm]')}>{children}</div>
    </div>
  );
}

/** Starts on fresh paper under the school's heading, and runs on for as many sides as it needs. */
export function SheetPage({
  school,
  title,
  lead,
  children,
}: {
  school: { name: string; address?: string; city?: string };
  title: string;
  lead?: ReactNode;
  children: ReactNode;
}): ReactElement {
  const id = useId();
  const { address = '', city = '' } = school;
  const place = address.includes(city) ? [address] : [address, city];
  return (
    <article aria-labelledby={id} lang={use(SheetLanguage) ?? undefined} className="sheet-page">
      <header className="mb-3 flex flex-wrap items-end justify-between gap-x-6 gap-y-2 border-b-2 border-ink pb-2">
        <div className="min-w-0">
          <p className="text-xl leading-tight font-bold">{school.name}</p>
          <p className="text-sm leading-tight">{place.filter(Boolean).join(', ')}</p>
        </div>
        <div className="min-w-0 sm:text-right">
          <h2 id={id} className="text-lg leading-tight font-bold">
            {title}
          </h2>
          {lead && <p className="text-sm leading-tight">{lead}</p>}
        </div>
      </header>
      {children}
    </article>
  );
}

/** A ruled table whose head repeats on each side. On a phone it scrolls, first column pinned. */
export function SheetTable({
  label,
  className,
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div role="group" aria-label={label} tabIndex={0} className="sheet-scroller">
      <table aria-label={label} className={cx('sheet-table', className)}>
        {children}
      </table>
    </div>
  );
}

/** Lines to sign on, one for each label. */
export function Signatures({ labels }: { labels: string[] }): ReactElement {
  return (
    <div className="flex break-inside-avoid justify-between gap-4 pt-10 text-sm">
      {labels.map((label) => (
        <p key={label} className="w-44 min-w-0 border-t border-ink pt-0.5 text-center">
          {label}
        </p>
      ))}
    </div>
  );
}
