import type { SchoolView } from '#contracts/school/settings';
import { api } from '../../../lib/api';
import type { Trip } from './queries';

const TEXTS = ['name', 'details', 'date', 'leavesAt', 'returnsAt', 'leaderId'] as const;

export type Plan = Record<(typeof TEXTS)[number], string> & {
  studentIds: string[];
  /** Whether saving asks the families for consent. */
  asks: boolean;
};

export function planOf(school: SchoolView, trip: Trip | undefined): Plan {
  return {
    name: trip?.name ?? '',
    details: trip?.details ?? '',
    date: trip?.date ?? '',
    leavesAt: trip?.leavesAt ?? '',
    returnsAt: trip?.returnsAt ?? '',
    leaderId: trip?.leader?.id ?? '',
    studentIds: trip?.items.map(({ studentId }) => studentId) ?? [],
    asks: !trip && school.approved,
  };
}

/** Gives the trip's id. A change sends only what was edited, so that it undoes no colleague's. */
export async function savePlan(plan: Plan, start: Plan, id: string | undefined): Promise<string> {
  const { asks, ...rest } = plan;
  if (!id) return (await api('POST /trips', { body: { ...rest, asksConsent: asks } })).id;
  const edited = TEXTS.filter((name) => plan[name] !== start[name]);
  await api('PATCH /trips/:id', {
    params: { id },
    body: {
      ...Object.fromEntries(edited.map((name) => [name, plan[name]])),
      add: plan.studentIds.filter((each) => !start.studentIds.includes(each)),
      remove: start.studentIds.filter((each) => !plan.studentIds.includes(each)),
      askAgain: asks,
    },
  });
  return id;
}
