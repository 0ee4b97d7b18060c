import { useMutation } from '@tanstack/react-query';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Notice } from '../../../components/notice';
import { EndsSearchNotice } from '../marks/ends-search-notice';

interface Props {
  title: string;
  description: string;
  /** The exceptions. */
  named: { studentId: string; name: string; warning?: string | null; badge: ReactNode }[];
  /** Counts those who are not named. */
  others?: string;
  /** The missing pupils whose search this ends. */
  found: string[];
  /** The title over the error, if `onConfirm` throws. */
  failure: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

/** Names every exception before a list is saved, since a slip here frightens a family. */
export function ConfirmByName(props: Props): ReactElement {
  const { title, description, named, others, found, failure, onConfirm, onClose, children } = props;
  const save = useMutation({ mutationFn: onConfirm });

  // On a phone this button opens right under the list's own, where a double tap would hit it.
  function confirm({ detail: taps }: MouseEvent): void {
    if (taps < 2) save.mutate();
  }

  return (
    <Dialog
      title={title}
      description={description}
      onClose={() => {
        if (!save.isPending) onClose();
      }}
    >
      {named.length > 0 && (
        <ul className="divide-y divide-line rounded-xl border border-line">
          {named.map(({ studentId, name, warning, badge }) => (
            <li key={studentId} className="flex items-center gap-3 px-3 py-2.5">
              <div className="min-w-0 flex-1 leading-snug wrap-anywhere">
                <p className="font-semibold">{name}</p>
                <p className="text-sm font-semibold text-warn-700">{warning}</p>
              </div>
              {badge}
            </li>
          ))}
        </ul>
      )}
      {others && <Notice tone="good">{others}</Notice>}
      <EndsSearchNotice names={found} />
      {children}
      {save.error && (
        <Notice tone="danger" title={failure}>
          {save.error.message} {t('Your taps are still here.')}
        </Notice>
      )}
      <div className="grid grid-cols-[auto_1fr] gap-2">
        <Button variant="secondary" disabled={save.isPending} onClick={onClose}>
          {t('Go back')}
        </Button>
        <Button busy={save.isPending} onClick={confirm}>
          {found.length > 0 ? t('Save, and end the search') : t('Confirm and save')}
        </Button>
      </div>
    </Dialog>
  );
}
