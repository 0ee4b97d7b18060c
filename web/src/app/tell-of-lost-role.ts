import { toast } from 'sonner';
import { t } from '#domain/language';
import { isSameRole } from '../lib/roles';
import { currentUser, onSessionChange } from '../lib/session';

/** A tab whose school has removed its user goes on in another of their roles, and must say so. */
export function tellOfLostRole(): void {
  let before = currentUser();
  onSessionChange(() => {
    const [was, now] = [before, currentUser()];
    before = now;
    const isOther = was?.role && was.id === now?.id && !isSameRole(was, now);
    if (!isOther || now.roles.some((role) => isSameRole(role, was))) return;
    toast.warning(t('You are no longer on the staff of that school'), {
      description: t('This page now shows another of your roles.'),
      duration: Infinity,
    });
  });
}
