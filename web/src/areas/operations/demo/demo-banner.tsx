import { useMutation } from '@tanstack/react-query';
import { AppWindow, RotateCcw, Smartphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { api } from '../../../lib/api';
import { toastFailure } from '../../../lib/mutations';
import { refetchStale } from '../../../lib/query-client';
import { useSession } from '../../../lib/session';
import { hasPhone, useDemo } from '../../../lib/site';
import { openPhone } from './open-phone';
import { hasSecondWindow, openSecondWindow } from './second-window';

const ACTION =
  'flex h-11 shrink-0 items-center gap-1.5 px-1.5 font-semibold whitespace-nowrap text-marigold -outline-offset-2 hover:bg-white/10 disabled:opacity-60 sm:px-3';

export function DemoBanner(): ReactElement | null {
  const demo = useDemo();
  const { user } = useSession();
  const reset = useMutation({
    mutationFn: () => api('POST /demo/reset-today'),
    onSuccess: async ({ message }) => {
      await refetchStale('*');
      toast.dismiss();
      toast.success(message);
    },
    onError: toastFailure(t('Today could not be reset')),
  });
  if (!demo) return null;

  const other = user?.userType === 'parent' ? 'school' : 'parent';
  const family =
    user?.userType === 'parent' ? (user.mobile ?? user.email) : user && demo.parent.email;
  return (
    <aside
      aria-label={t('Demo')}
      className="on-dark flex min-h-11 flex-wrap items-center bg-ink pr-1.5 pl-3 text-xs text-white sm:px-4 sm:text-sm"
    >
      <p className="min-w-20 flex-1 py-1 leading-tight">
        <strong>{t('Demo.')}</strong>{' '}
        {/* Beside Tamil's buttons, a phone would give it a line for each word. */}
        <span className="max-sm:[&:lang(ta)]:sr-only">
          {demo.inboxUrl !== null && t('No mail leaves this machine.')}
        </span>
      </p>
      {hasPhone(demo) ? (
        <button type="button" className={ACTION} onClick={() => openPhone(family)}>
          <Smartphone size={16} className="max-sm:hidden" /> {t('Phone')}
        </button>
      ) : (
        demo.inboxUrl !== null && (
          <a href={demo.inboxUrl} target="_blank" rel="noreferrer" className={ACTION}>
            {t('Inbox')}
          </a>
        )
      )}
      <button
        type="button"
        className={ACTION}
        disabled={reset.isPending}
        onClick={() => reset.mutate()}
      >
        <RotateCcw size={16} className="max-sm:hidden" /> {t('Reset today')}
      </button>
      {user && hasSecondWindow() && (
        <button type="button" className={ACTION} onClick={() => openSecondWindow(other)}>
          <AppWindow size={16} className="max-sm:hidden" />{' '}
          {other === 'school' ? t('Open as school') : t('Open as parent')}
        </button>
      )}
    </aside>
  );
}
