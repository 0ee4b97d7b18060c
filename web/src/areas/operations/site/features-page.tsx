import { Check, Route } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { Article } from './article';
import { PRODUCT_FEATURES } from './product-features';
import { WHOLE_DAY } from './whole-day';

const FEATURES = [
  ...PRODUCT_FEATURES,
  {
    icon: Route,
    name: t('From the front door and back'),
    summary: t('Buses, the gate, roll calls, trips and home time, each when your school wants it.'),
    details: WHOLE_DAY.map(({ text }) => text),
  },
];

export default function FeaturesPage(): ReactElement {
  return (
    <Article
      title={t('Features')}
      lead={t('What Haazir does for a school and its families, every day.')}
    >
      <div className="flex flex-col gap-4">
        {FEATURES.map(({ icon: Icon, name, summary, details }) => (
          <section key={name} className="card flex gap-x-5 gap-y-3 p-5 max-sm:flex-col md:p-6">
            <span className="grid size-12 shrink-0 place-items-center rounded-2xl bg-brand-50 text-brand-700">
              <Icon />
            </span>
            <div>
              <h2 className="text-2xl leading-tight font-bold">{name}</h2>
              <p className="mt-1 text-lg leading-snug text-muted">{summary}</p>
              <ul className="mt-3 flex flex-col gap-2">
                {details.map((detail) => (
                  <li key={detail} className="flex gap-2.5 leading-snug">
                    <Check size={20} className="text-good-700" /> {detail}
                  </li>
                ))}
              </ul>
            </div>
          </section>
        ))}
      </div>
      <ButtonLink to="/register?type=school" className="h-13 px-6 text-lg sm:self-start">
        {t('Register your school')}
      </ButtonLink>
    </Article>
  );
}
