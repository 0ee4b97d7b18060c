import { CircleCheck, CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { STATUSES } from '#domain/marks';
import { Button } from '../../../components/button';
import { STATUS_LOOK } from '../../../components/status';
import type { Line } from './draft';

interface Props {
  heading: string;
  lines: Line[];
  /** `waiting` is saved on the device and nowhere else. */
  stage: 'open' | 'waiting' | 'saved';
  onSave: () => void;
}

export function SaveBar({ heading, lines, stage, onSave }: Props): ReactElement {
  const tally = STATUSES.flatMap((status) => {
    const count = lines.filter((line) => line.status === status).length;
    return count > 0 ? `${count} ${STATUS_LOOK[status].label.toLowerCase()}` : [];
  });
  return (
    <div className="sticky bottom-0 z-10 -mt-px flex min-h-16 items-center gap-3 border-line bg-white px-4 py-2 shadow-[0_-8px_16px_-12px_rgb(28_38_40/0.3)] max-md:-mx-4 max-md:-mb-4 max-md:border-t md:rounded-b-2xl md:border">
      <p role="status" className="min-w-0 flex-1 leading-tight">
        <span className="block font-bold">{tally.join(' · ')}</span>
        <span className="text-sm text-muted">
          {stage === 'open' ? t('Not saved yet') : heading}
        </span>
      </p>
      {stage === 'open' && (
        <Button className="shrink-0" onClick={onSave}>
          {t('Save register')}
        </Button>
      )}
      {stage === 'waiting' && (
        <span className="flex shrink-0 items-center gap-1.5 font-semibold text-warn-700">
          <CloudOff size={20} /> {t('Not sent')}
        </span>
      )}
      {stage === 'saved' && (
        <span className="flex shrink-0 items-center gap-1.5 font-semibold text-good-700">
          <CircleCheck size={20} /> {t('Register taken')}
        </span>
      )}
    </div>
  );
}
