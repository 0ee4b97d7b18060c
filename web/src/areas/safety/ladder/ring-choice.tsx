import { PhoneCall } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueKind } from '#domain/issue-kinds';
import { rungBy } from '#domain/ladder-steps';
import { t } from '#domain/language';
import type { DraftStep } from './draft';

interface Props {
  kind: IssueKind;
  step: DraftStep;
  onChange: (ring: boolean) => void;
}

/** Shown only where the tick would change who is rung. */
export function RingChoice({ kind, step, onChange }: Props): ReactElement | null {
  const rung = (ring: boolean): number =>
    rungBy({ afterSeconds: 0, to: step.to, ring }, kind).length;
  if (rung(true) === rung(false)) return null;
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-2 border-t border-line px-2.5 pt-2 font-semibold lg:col-start-2">
      <input
        type="checkbox"
        className="size-4 shrink-0 accent-brand-700"
        checked={step.ring ?? false}
        onChange={({ target }) => onChange(target.checked)}
      />
      <PhoneCall size={16} className="shrink-0 text-brand-700" />
      {kind === 'missing' ? t('Also ring these staff') : t('Also ring them')}
    </label>
  );
}
