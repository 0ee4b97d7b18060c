import type { Side } from '#domain/marks';

const TWINS: Partial<Record<string, string>> = { localhost: '127.0.0.1', '127.0.0.1': 'localhost' };
const SIZES: Record<Side, string> = {
  parent: 'width=400,height=820',
  school: 'width=1200,height=820',
};

/** The two names of this machine keep separate cookies, so one browser can hold both roles. */
export function hasSecondWindow(): boolean {
  return window.location.hostname in TWINS;
}

export function openSecondWindow(role: Side): void {
  const url = new URL(`/login?demo=${role}`, window.location.href);
  url.hostname = TWINS[url.hostname] ?? url.hostname;
  window.open(url, '_blank', `noopener,${SIZES[role]}`);
}
