import { useMutation } from '@tanstack/react-query';
import { LoaderCircle, ScanLine } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { CODE_DIGITS } from '#domain/safety/pass';
import { DialogButton } from '../../../components/dialog-button';
import { Field } from '../../../components/field';
import { api } from '../../../lib/api';
import { ScanDialog } from './scan-dialog';
import type { Visits } from './use-visit';

/** A Hindi keyboard types ० to ९. */
function digitsOf(text: string): string {
  const latin = text.replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966));
  return latin.replace(/\D/g, '').slice(0, CODE_DIGITS);
}

/** The sixth digit sends the code, so there is no button to press. */
export function CodeEntry({ onChecked }: { onChecked: Visits['show'] }): ReactElement {
  const [typed, setTyped] = useState('');
  const check = useMutation({
    mutationFn: (code: string) => api('POST /gate/checks', { body: { code } }),
  });

  function enter(text: string): void {
    if (check.isPending) return;
    const code = digitsOf(text);
    setTyped(code);
    if (code.length < CODE_DIGITS) check.reset();
    else
      check.mutate(code, {
        onSuccess: (found) => onChecked({ code }, found),
        onError: () => setTyped(''),
      });
  }

  return (
    <div className="card flex flex-col gap-3 p-4 md:p-5">
      <Field label={t('Pass code')} hint={t('Six digits, from the person who is collecting')}>
        {(control) => (
          <div className="relative">
            <input
              {...control}
              inputMode="numeric"
              autoComplete="off"
              placeholder="••••••"
              className="control h-16 text-center text-4xl font-bold tracking-[0.3em] tabular-nums placeholder:text-line"
              value={typed}
              onChange={({ target }) => enter(target.value)}
            />
            {check.isPending && (
              <LoaderCircle size={24} className="absolute top-5 right-3 animate-spin text-muted" />
            )}
          </div>
        )}
      </Field>
      {check.error && (
        <p role="alert" className="leading-snug font-semibold text-danger-700">
          {check.variables}: {check.error.message}
        </p>
      )}
      <DialogButton variant="secondary" icon={ScanLine} label={t('Scan the QR code')}>
        {(close) => (
          <ScanDialog
            onClose={close}
            onRead={(code) => {
              close();
              enter(code);
            }}
          />
        )}
      </DialogButton>
    </div>
  );
}
