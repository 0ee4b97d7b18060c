import type { UseQueryResult } from '@tanstack/react-query';
import type { Reply, Sent } from '#contracts/routes';
import type { SchoolView } from '#contracts/school/settings';
import type { ShiftView } from '#contracts/school/shifts';
import { t } from '#domain/language';
import { api } from '../../../lib/api';
import { useReply } from '../../../lib/queries';

/** A shift, or with no id one that has yet to be saved. */
export type Draft = Omit<ShiftView, 'id'> & { id?: string };

export function useShifts(): UseQueryResult<Reply<'GET /shifts'>> {
  return useReply(['school', 'shifts'], 'GET /shifts');
}

/** What a school that has set up no shift starts from. */
export function firstDraft({ bellTime, week }: SchoolView): Draft {
  const name = t('School day');
  return { name, isFirst: true, bellTime, endTime: null, week, classIds: [], rollCalls: [] };
}

export function saveShift(
  { id, isFirst }: Draft,
  body: Sent<'POST /shifts', 'body'>,
): Promise<ShiftView> {
  if (isFirst) return api('PUT /school/first-shift', { body });
  return id ? api('PUT /shifts/:id', { params: { id }, body }) : api('POST /shifts', { body });
}
