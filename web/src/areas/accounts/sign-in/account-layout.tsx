import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { t } from '#domain/language';
import { LanguageSwitch } from '../../../components/language-switch';
import { HomeLink } from '../../../components/logo';
import { PageTitle } from '../../../components/page';

const PROMISES = [
  t('Families hear at once if a child does not arrive'),
  t('A whole register in a few taps, on any phone'),
  t('Every alert ends with an answer and an all-clear'),
];

interface Props {
  title: string;
  subtitle: string;
  children: ReactNode;
}

export function AccountLayout({ title, subtitle, children }: Props): ReactElement {
  return (
    <div className="relative grid flex-1 grid-cols-1 bg-white lg:grid-cols-[5fr_7fr]">
      <PageTitle>{title}</PageTitle>
      <header className="on-dark bg-linear-to-b from-brand-900 to-brand-700 text-white max-lg:hidden">
        <div className="sticky top-0 flex h-[92dvh] flex-col p-12">
          <HomeLink className="flex self-start" />
          <p className="mt-auto text-4xl leading-tight font-bold">
            {t('Every child accounted for, every morning.')}
          </p>
          <ul className="mt-6 mb-auto flex flex-col gap-3 text-lg text-brand-200">
            {PROMISES.map((promise) => (
              <li key={promise} className="flex gap-3">
                <Check className="text-marigold" /> {promise}
              </li>
            ))}
          </ul>
        </div>
      </header>
      <main
        id="main"
        className="mx-auto flex w-full max-w-lg flex-col gap-5 px-5 py-6 lg:justify-center lg:py-10"
      >
        <div className="flex items-center justify-between text-brand-900 lg:absolute lg:top-4 lg:right-6">
          <HomeLink className="flex lg:hidden" />
          <LanguageSwitch className="-mr-2" />
        </div>
        <div>
          <h1 className="text-3xl leading-tight font-bold">{title}</h1>
          <p className="text-muted">{subtitle}</p>
        </div>
        {children}
      </main>
    </div>
  );
}
