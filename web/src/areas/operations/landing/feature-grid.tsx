import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { PRODUCT_FEATURES } from '../site/product-features';
import { Band } from './band';
import { RegisterSample } from './register-sample';

export function FeatureGrid(): ReactElement {
  return (
    <Band
      white
      title={t('It all follows from the register')}
      lead={t(
        'Your teachers already take attendance. Haazir makes that daily habit protect every child in the room.',
      )}
    >
      <div className="grid grid-cols-1 items-center gap-x-16 gap-y-9 lg:grid-cols-[3fr_2fr]">
        <ul aria-label={t('Features')} className="flex flex-col gap-6">
          {PRODUCT_FEATURES.map(({ icon: Icon, name, summary }) => (
            <li key={name} className="flex gap-4">
              <span className="grid size-12 shrink-0 place-items-center rounded-2xl bg-brand-50 text-brand-700">
                <Icon />
              </span>
              <div>
                <h3 className="text-xl leading-tight font-bold">{name}</h3>
                <p className="mt-1 text-muted">{summary}</p>
              </div>
            </li>
          ))}
        </ul>
        <RegisterSample />
      </div>
    </Band>
  );
}
