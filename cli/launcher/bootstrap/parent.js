/** npm cannot pass on a `kill -9`, but whoever sent it one meant the whole of Haazir. */
export function stopWithNpm() {
  if (process.env.npm_lifecycle_event) stopWithParent();
}

export function stopWithParent() {
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) process.kill(process.pid, 'SIGTERM');
  }, 250).unref();
}
