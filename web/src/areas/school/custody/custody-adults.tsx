import { OctagonX } from 'lucide-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import type { Custody, CustodyAdult } from '#contracts/school/custody';
import { t } from '#domain/language';
import { Notice } from '../../../components/notice';
import { Photo } from './photo';

const nameOf = ({ name }: CustodyAdult): string => name ?? t('Guardian');

/** The warnings of a screen that releases a child. For most pupils there are none. */
export function BarredAdults({ custody }: { custody: Custody }): ReactElement {
  const barred = custody.adults.filter(({ standing }) => standing === 'barred');
  return (
    <>
      {barred.length > 0 && (
        <section className="rounded-xl border border-danger-200 bg-danger-50 p-3">
          <p className="flex items-center gap-2 font-bold text-danger-700">
            <OctagonX size={20} />
            {t('Never hand over to')}
          </p>
          <ul className="mt-2 flex flex-wrap gap-x-6 gap-y-2">
            {barred.map((adult) => (
              <li key={adult.id} className="flex min-w-0 items-center gap-3">
                <Photo id={adult.photoId} name={nameOf(adult)} size="md" />
                <div className="min-w-0 leading-snug">
                  <p className="font-bold">{nameOf(adult)}</p>
                  <p className="text-sm">{adult.relation}</p>
                </div>
              </li>
            ))}
          </ul>
        </section>
      )}
      {custody.askOffice && (
        <Notice tone="warn" title={t('Ask the office')}>
          {t('This pupil has a custody note that the office has not read yet.')}
        </Notice>
      )}
    </>
  );
}

interface ChoiceProps {
  custody: Custody;
  /** An adult's id or `alone`, as a sighting's `to` takes it. */
  value: string | null | undefined;
  onChange: (to: string) => void;
  /** Whether to offer `alone` for a pupil whose way home that is. */
  offersAlone?: boolean;
}

/** Who is taking the child, out of those who may. */
export function CollectorChoice(props: ChoiceProps): ReactElement {
  const { custody, value, onChange, offersAlone = true } = props;
  const group = useId();
  const adults = custody.adults.filter(({ standing }) => standing !== 'barred');
  const option = (to: string, children: ReactNode): ReactElement => (
    <label
      key={to}
      className="flex min-h-14 cursor-pointer items-center gap-3 rounded-xl border border-line bg-white p-2 pl-3 has-checked:border-brand-700 has-checked:bg-brand-50"
    >
      <input
        type="radio"
        name={group}
        className="size-5 shrink-0 accent-brand-700"
        checked={value === to}
        onChange={() => onChange(to)}
      />
      {children}
    </label>
  );
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="text-sm font-semibold">{t('Who is collecting?')}</legend>
      {adults.map((adult) =>
        option(
          adult.id,
          <>
            <Photo id={adult.photoId} name={nameOf(adult)} size={adult.photoId ? 'md' : 'sm'} />
            <span className="min-w-0 leading-snug">
              <span className="block font-bold">{nameOf(adult)}</span>
              <span className="text-sm text-muted">
                {adult.standing === 'guardian' ? t('Guardian') : adult.relation}
              </span>
            </span>
          </>,
        ),
      )}
      {offersAlone &&
        custody.wayHome === 'alone' &&
        option('alone', <span className="font-bold">{t('Goes home alone')}</span>)}
      {adults.length === 0 && (
        <p className="text-muted">{t('Nobody is listed to collect this pupil. Ask the office.')}</p>
      )}
    </fieldset>
  );
}
