import { type ReactElement, useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { examPath } from './paths';
import { dropDraft, hasDraft } from './stored-drafts';

/**
 * Asks before a link leads away from unsaved marks. The router's own blocker needs a data router,
 * so the click is caught on its way down; any other way out keeps the marks, and says so.
 */
export function LeaveGuard({ examId }: { examId: string }): ReactElement | null {
  const navigate = useNavigate();
  const [wanted, setWanted] = useState<string | null>(null);

  useEffect(() => {
    function hold(event: MouseEvent): void {
      const link = event.target instanceof Element ? event.target.closest('a') : null;
      if (link?.origin !== location.origin || link.pathname === location.pathname) return;
      if (link.target || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      setWanted(link.pathname + link.search);
    }
    const ask = (event: Event): void => event.preventDefault();
    document.addEventListener('click', hold, true);
    window.addEventListener('beforeunload', ask);
    return () => {
      window.removeEventListener('beforeunload', ask);
      document.removeEventListener('click', hold, true);
      if (location.pathname !== examPath(examId) && hasDraft(examId)) {
        toast.warning(t('Your marks are not saved. Open the exam again to save them.'));
      }
    };
  }, [examId]);

  if (wanted === null) return null;
  return (
    <Dialog
      title={t('Leave without saving?')}
      description={t('The marks you have typed are not saved.')}
      onClose={() => setWanted(null)}
    >
      <div className="grid grid-cols-2 gap-2">
        <Button variant="secondary" onClick={() => setWanted(null)}>
          {t('Stay here')}
        </Button>
        <Button
          variant="danger"
          onClick={() => {
            dropDraft(examId);
            void navigate(wanted);
          }}
        >
          {t('Discard and leave')}
        </Button>
      </div>
    </Dialog>
  );
}
