import { currentSession, finishSignOut, onSessionChange } from '../../../lib/session';
import { eraseTapsOfAllBut } from './taps';
import { eraseAllBut, watchUnsent } from './unsent';
import { erasePhotosOfAllBut } from '../../school/custody/photo-store';

/** However a sign-in ends, and whoever comes next, the device holds only that person's lists. */
export function tendDevice(): void {
  watchUnsent();
  let holder: string | undefined | null = null;
  onSessionChange(() => {
    const { status, user } = currentSession();
    if (status === 'unreachable' || holder === user?.id) return;
    holder = user?.id;
    eraseTapsOfAllBut(holder);
    // A device that cannot store has nothing to erase.
    eraseAllBut(holder).catch(() => undefined);
    erasePhotosOfAllBut(holder).catch(() => undefined);
  });
  window.addEventListener('online', () => void finishSignOut().catch(() => undefined));
}
