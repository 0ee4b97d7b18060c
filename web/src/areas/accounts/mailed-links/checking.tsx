import { Hourglass, LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Outcome } from '../../../components/outcome';

export function Checking({ title }: { title: string }): ReactElement {
  return (
    <Outcome icon={Hourglass} tone="brand" title={title}>
      <p role="status" className="flex items-center justify-center gap-2">
        <LoaderCircle size={20} className="animate-spin" /> {t('This takes only a moment.')}
      </p>
    </Outcome>
  );
}
