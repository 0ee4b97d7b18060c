import { PHONE_PATH } from '../../../lib/site';

/** In a window of its own, to be seen beside the dashboards. With no `to`, the last one written to. */
export function openPhone(to?: string | null): void {
  const query = to ? `?to=${encodeURIComponent(to)}` : '';
  window.open(PHONE_PATH + query, '_blank', 'noopener,width=400,height=820');
}
