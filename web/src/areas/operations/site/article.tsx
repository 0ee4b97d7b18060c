import type { ReactElement, ReactNode } from 'react';
import { PageTitle } from '../../../components/page';
import { SiteLayout } from './site-layout';

interface Props {
  title: string;
  children: ReactNode;
}

/** A public page that is mostly prose. */
export function Article({ title, lead, children }: Props & { lead: string }): ReactElement {
  return (
    <SiteLayout>
      <PageTitle>{title}</PageTitle>
      <article className="mx-auto flex max-w-3xl flex-col gap-8 px-5 py-10 md:py-14">
        <header>
          <h1 className="text-4xl leading-tight font-bold tracking-tight">{title}</h1>
          <p className="mt-2 text-xl leading-snug text-muted">{lead}</p>
        </header>
        {children}
      </article>
    </SiteLayout>
  );
}

export function Topic({ title, children }: Props): ReactElement {
  return (
    <section className="flex flex-col gap-2 text-lg">
      <h2 className="text-2xl leading-tight font-bold">{title}</h2>
      {children}
    </section>
  );
}
