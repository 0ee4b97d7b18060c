/** The first call goes at once, and those of the next `ms` as one when it is over. */
export function throttled(ms: number, action: () => void): () => void {
  let resting = false;
  let wanted = false;
  const call = (): void => {
    wanted = resting;
    if (resting) return;
    resting = true;
    action();
    setTimeout(() => {
      resting = false;
      if (wanted) call();
    }, ms);
  };
  return call;
}
