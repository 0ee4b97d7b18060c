import type { ReactElement } from 'react';
import { t } from '#domain/language';

interface Props {
  phone: string;
  /** Null until it is answered. */
  value: boolean | null;
  onChange: (keeps: boolean) => void;
}

/** The number is shown whole, since a thief can choose one that ends like the owner's. */
export function KeepPhone({ phone, value, onChange }: Props): ReactElement {
  const answers = [
    { keeps: true, label: t('Yes, keep it') },
    { keeps: false, label: t('No, remove it') },
  ];
  return (
    <fieldset className="min-w-0">
      <legend className="font-bold">{t('Is {{phone}} your number?', { phone })}</legend>
      <p className="mb-2 text-sm leading-snug text-muted">
        {t('It gets your alerts. Anyone who knew your old password could have added it.')}
      </p>
      <div className="flex flex-wrap gap-2">
        {answers.map(({ keeps, label }) => (
          <label
            key={label}
            className="flex min-h-11 grow cursor-pointer items-center gap-2 rounded-xl border border-line px-3 font-semibold has-checked:border-brand-700 has-checked:bg-brand-50"
          >
            <input
              type="radio"
              name="keepsPhone"
              className="size-4 shrink-0 accent-brand-700"
              checked={value === keeps}
              onChange={() => onChange(keeps)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
