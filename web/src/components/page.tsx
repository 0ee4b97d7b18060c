import { type ReactElement, type ReactNode, useId } from 'react';
import { cx } from '../lib/cx';

interface Props {
  title: string;
  lead?: ReactNode;
  aside?: ReactNode;
  children: ReactNode;
}

type PageProps = Props & { back?: ReactNode };

export function PageTitle({ children }: { children: string }): ReactElement {
  return <title>{`${children} · Haazir`}</title>;
}

/** `back` is a link above the heading, to the screen that this one belongs under. */
export function Page({ title, lead, aside, back, children }: PageProps): ReactElement {
  return (
    <>
      {back}
      <div className="flex flex-col gap-4 md:gap-6">
        <PageTitle>{title}</PageTitle>
        <div className="flex flex-wrap items-center justify-between gap-3">
          <div className="min-w-0">
            <h1 className="text-2xl leading-tight font-bold md:text-3xl">{title}</h1>
            {lead && <p className="leading-snug text-muted">{lead}</p>}
          </div>
          {aside}
        </div>
        {children}
      </div>
    </>
  );
}

/** A named part of a page, on the page's own background or in a card. */
export function Section({
  title,
  lead,
  aside,
  card,
  children,
}: Props & { card?: boolean }): ReactElement {
  const id = useId();
  return (
    <section
      aria-labelledby={id}
      className={cx('flex min-w-0 flex-col gap-3', card && 'card p-4 md:p-5')}
    >
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <h2 id={id} className="text-lg leading-tight font-bold">
            {title}
          </h2>
          {lead && <p className="text-sm text-muted">{lead}</p>}
        </div>
        {aside}
      </div>
      {children}
    </section>
  );
}
