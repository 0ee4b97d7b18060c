import { currentSession, finishSignOut, onSessionChange } from '../../../lib/session';
import { eraseTapsOfAllBut } from './taps';
import { eraseAllBut, watchUnsent } from './unsent';
import { erasePhotosOfAllBut } from '../../school/custody/photo-store';

/** However a sign-in or a role ends, the device holds only the lists of its user's present schools. */
export function tendDevice(): void {
  watchUnsent();
  let tended: string | undefined;
  onSessionChange(() => {
    const { status, user } = currentSession();
    const held = [user?.id, user?.role, user?.roles.map(({ schoolId }) => schoolId)].join();
    if (status === 'unreachable' || tended === held) return;
    tended = held;
    eraseTapsOfAllBut(user?.id);
    eraseAllBut(user)
      // A photo does not say which school it is of, so all go with a school's lists.
      .then((hasErased) => erasePhotosOfAllBut(hasErased ? undefined : user?.id))
      // A device that cannot store has nothing to erase.
      .catch(() => undefined);
  });
  window.addEventListener('online', () => void finishSignOut().catch(() => undefined));
}
