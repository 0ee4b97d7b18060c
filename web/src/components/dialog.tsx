import * as Radix from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { t } from '#domain/language';
import { Backdrop } from './backdrop';
import { IconButton } from './button';
import { rememberFocus } from './return-focus';
import { useBackToClose } from './use-back-to-close';

interface Props {
  title: string;
  description: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered: a sheet within thumb's reach on a phone, else centred. */
export function Dialog({ title, description, onClose, children }: Props): ReactElement {
  const [returnFocus] = useState(rememberFocus);
  useBackToClose(true, onClose);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Backdrop className="flex items-end justify-center sm:items-center sm:p-6">
          <Radix.Content
            className="max-h-[92dvh] w-full animate-rise overflow-y-auto overscroll-contain rounded-t-3xl bg-white p-5 shadow-float outline-none sm:max-w-lg sm:rounded-3xl sm:p-6"
            // The second half of a double tap lands on the overlay, and must not undo the first.
            onPointerDownOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={returnFocus}
          >
            <div className="mb-4 flex items-start gap-2">
              <div className="min-w-0 flex-1">
                <Radix.Title className="text-xl leading-tight font-bold">{title}</Radix.Title>
                <Radix.Description className="mt-1 leading-snug text-muted">
                  {description}
                </Radix.Description>
              </div>
              <IconButton
                icon={X}
                label={t('Close')}
                className="-mt-2 -mr-2 text-muted"
                onClick={onClose}
              />
            </div>
            <div className="flex flex-col gap-3">{children}</div>
          </Radix.Content>
        </Backdrop>
      </Radix.Portal>
    </Radix.Root>
  );
}
