import { RefreshCw } from 'lucide-react';
import { type ComponentType, lazy, type ReactElement, Suspense } from 'react';
import { t } from '#domain/language';
import { Button } from './button';
import { Dialog } from './dialog';

interface Closable {
  onClose: () => void;
}

/** A dialog whose code is fetched when it is first opened, and so is no part of the first load. */
export function lazyDialog<Props extends Closable>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const Fetched = lazy<ComponentType<Props>>(() => load().catch(() => ({ default: NotFetched })));
  return function LazyDialog(props) {
    return (
      <Suspense>
        <Fetched {...props} />
      </Suspense>
    );
  };
}

/** A browser remembers a failed import for as long as the page lives, so only a reload tries again. */
function NotFetched({ onClose }: Closable): ReactElement {
  return (
    <Dialog
      title={t('This could not be opened')}
      description={t('Check your connection, and reload the page.')}
      onClose={onClose}
    >
      <Button icon={RefreshCw} onClick={() => window.location.reload()}>
        {t('Reload')}
      </Button>
    </Dialog>
  );
}
