let asked = false;

/** Asks the browser not to delete Haazir's data, an unsent register included, when space runs short. */
export function askToPersist(): void {
  // Pages served without HTTPS have no `storage`.
  if (asked || !('storage' in navigator)) return;
  asked = true;
  navigator.storage.persist().catch(() => undefined);
}
