import type { ReactElement, ReactNode } from 'react';
import { Page } from '../../../components/page';

interface Props {
  title: string;
  lead: string;
  children: ReactNode;
}

export function AccountCard({ title, lead, children }: Props): ReactElement {
  return (
    <Page title={title} lead={lead}>
      <div className="card flex max-w-xl flex-col gap-4 p-4 md:p-6">{children}</div>
    </Page>
  );
}
