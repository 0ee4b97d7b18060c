// Kept for each person, so that the next to sign in on a shared phone is asked for themselves.
const keyOf = (userId: string): string => `push_on:${userId}`;

export function wantsPush(userId: string): boolean {
  try {
    return localStorage.getItem(keyOf(userId)) !== null;
  } catch {
    return false;
  }
}

export function notePushWish(userId: string, wanted: boolean): void {
  try {
    if (wanted) localStorage.setItem(keyOf(userId), 'true');
    else localStorage.removeItem(keyOf(userId));
  } catch {
    // Without storage, push still lasts until this sign-in ends.
  }
}
