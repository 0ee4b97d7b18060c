import {
  Award,
  Bus,
  CalendarCheck,
  CalendarDays,
  ChartColumn,
  ClipboardCheck,
  DoorOpen,
  FileText,
  GraduationCap,
  HeartHandshake,
  LayoutDashboard,
  type LucideIcon,
  Megaphone,
  NotebookPen,
  Radar,
  TriangleAlert,
  Users,
} from 'lucide-react';
import { t, tAs } from '#domain/language';
import type { StaffRole } from '#domain/roles';
import { BUS_PATH, FAMILY_NOTICES_PATH, FLEET_PATH, GATE_PATH, MUSTER_PATH } from '../../lib/paths';

export interface Entry {
  label: string;
  to: string;
  icon: LucideIcon;
  /** What waits there, shown as a number. */
  counts?: 'issues' | 'requests';
  /** Shown to the head and the office alone. */
  managersOnly?: boolean;
  /** Shown once the school uses the gate. */
  needsGate?: boolean;
  /** Shown once the school has a bus. */
  needsBus?: boolean;
  /** Shown to an attendant, and to a teacher or a guard who is in a bus's crew. */
  crewOnly?: boolean;
  /** Shown only with no signal. */
  offlineOnly?: boolean;
}

interface Group {
  heading?: string;
  entries: Entry[];
}

const GATE: Entry = { label: t('Gate'), to: GATE_PATH, icon: DoorOpen };

// With a signal, a muster calls every screen to it.
const MUSTER: Entry = { label: t('Muster'), to: MUSTER_PATH, icon: Users, offlineOnly: true };

const MY_BUS: Entry = { label: t('My bus'), to: BUS_PATH, icon: Bus, crewOnly: true };

const DAILY: Entry[] = [
  { label: t('Overview'), to: '/school-dashboard/overview', icon: LayoutDashboard },
  { label: t('Attendance'), to: '/school-dashboard/attendance', icon: ClipboardCheck },
  { label: tAs('exam', 'Marks'), to: '/school-dashboard/marks', icon: NotebookPen },
  { label: t('Monitoring'), to: '/school-dashboard/monitoring', icon: Radar, counts: 'issues' },
  { ...GATE, managersOnly: true, needsGate: true },
  { label: t('Buses'), to: FLEET_PATH, icon: Bus, managersOnly: true, needsBus: true },
  MY_BUS,
  MUSTER,
];

const FIGURES: Entry[] = [
  { label: t('Analytics'), to: '/school-dashboard/analytics', icon: ChartColumn },
  { label: t('Reports'), to: '/school-dashboard/reports', icon: FileText },
];

const RECORDS: Entry[] = [
  { label: t('Roster'), to: '/school-dashboard/roster', icon: GraduationCap },
  {
    label: t('Families'),
    to: '/school-dashboard/families',
    icon: HeartHandshake,
    counts: 'requests',
    managersOnly: true,
  },
  { label: t('Staff'), to: '/school-dashboard/staff', icon: Users, managersOnly: true },
  { label: t('Notices'), to: '/school-dashboard/notices', icon: Megaphone },
  { label: t('Calendar'), to: '/school-dashboard/calendar', icon: CalendarDays },
];

const SCHOOL_GROUPS: Group[] = [
  { entries: DAILY },
  { heading: t('Looking back'), entries: FIGURES },
  { heading: t('Your school'), entries: RECORDS },
];

export function staffGroupsOf(role: StaffRole | null): Group[] {
  if (role === 'guard') return [{ entries: [GATE, MY_BUS, MUSTER] }];
  return role === 'attendant' ? [{ entries: [MY_BUS, MUSTER] }] : SCHOOL_GROUPS;
}

export const FAMILY: Entry[] = [
  { label: t('Overview'), to: '/parent-dashboard/overview', icon: LayoutDashboard },
  { label: t('Attendance'), to: '/parent-dashboard/attendance', icon: CalendarCheck },
  { label: t('Performance'), to: '/parent-dashboard/performance', icon: Award },
  { label: t('Issues'), to: '/parent-dashboard/issues', icon: TriangleAlert, counts: 'issues' },
  { label: t('Analytics'), to: '/parent-dashboard/analytics', icon: ChartColumn },
];

// A phone has room for five tabs, so there the Overview leads to the notices.
export const PARENT_GROUPS: Group[] = [
  { entries: [...FAMILY, { label: t('Notices'), to: FAMILY_NOTICES_PATH, icon: Megaphone }] },
];
