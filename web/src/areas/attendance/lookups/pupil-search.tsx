import { Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { IconButton } from '../../../components/button';
import { lazyDialog } from '../../../components/lazy-dialog';
import { cx } from '../../../lib/cx';

const SearchDialog = lazyDialog(() => import('./search-dialog'));

export function PupilSearch({ look }: { look: string }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={Search}
        label={t('Find a pupil')}
        aria-haspopup="dialog"
        className={cx('text-muted', look)}
        onClick={() => setOpen(true)}
      />
      {open && <SearchDialog onClose={() => setOpen(false)} />}
    </>
  );
}
