import { useMutation } from '@tanstack/react-query';
import { House, School } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { signIn } from '../../../lib/session';
import type { Demo } from '../../../lib/site';

export const DEMO_ROLES = ['parent', 'school', 'teacher', 'guard', 'attendant'] as const;
type DemoRole = (typeof DEMO_ROLES)[number];

const CARDS = [
  { side: 'parent', title: t('Parent Account'), icon: House },
  { side: 'school', title: t('School Account'), icon: School },
] as const;

/** `automatic` signs in without a tap, for the window that the demo banner opens. */
export function DemoCards({ demo, automatic }: { demo: Demo; automatic?: DemoRole }): ReactElement {
  const { mutate, isPending } = useMutation({
    mutationFn: (role: DemoRole) =>
      signIn({ ...demo[role], userType: role === 'parent' ? 'parent' : 'school' }),
    onSuccess: () =>
      toast.success(t('Demo login successful'), { id: 'login', description: undefined }),
    onError: (error) =>
      toast.error(t('Demo login error'), { id: 'login', description: error.message }),
  });
  const tried = useRef(false);
  useEffect(() => {
    if (!automatic || tried.current) return;
    tried.current = true;
    mutate(automatic);
  }, [automatic, mutate]);

  return (
    <section className="rounded-2xl bg-paper p-4 ring-1 ring-line">
      <h2 className="mb-2 font-bold">{t('Quick Login for Testing')}</h2>
      <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        {CARDS.map(({ side, title, icon: Icon }) => (
          <button
            key={side}
            type="button"
            disabled={isPending}
            onClick={() => mutate(side)}
            className="flex items-center gap-3 rounded-xl border border-brand-200 bg-white p-3 text-left hover:bg-brand-50 disabled:opacity-60"
          >
            <Icon className="text-brand-700" />
            <span className="min-w-0 leading-tight">
              <span className="block font-semibold">{title}</span>
              <span className="block text-sm text-muted">{demo[side].email}</span>
            </span>
          </button>
        ))}
      </div>
      <div className="mt-1 -mb-3 flex flex-wrap justify-center *:text-sm">
        <Button variant="quiet" disabled={isPending} onClick={() => mutate('teacher')}>
          {t('Or sign in as the class teacher')}
        </Button>
        <Button variant="quiet" disabled={isPending} onClick={() => mutate('guard')}>
          {t('Or as the guard')}
        </Button>
        <Button variant="quiet" disabled={isPending} onClick={() => mutate('attendant')}>
          {t('Or as the bus attendant')}
        </Button>
      </div>
    </section>
  );
}
