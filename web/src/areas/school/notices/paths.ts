export const NOTICES_PATH = '/school-dashboard/notices';
export const REHEARSALS_PATH = `${NOTICES_PATH}/rehearsals`;

export function noticePath(id: string): string {
  return `${NOTICES_PATH}/${id}`;
}

export function rehearsalPath(id: string): string {
  return `${REHEARSALS_PATH}/${id}`;
}
