import {
  Award,
  ChartColumn,
  FileText,
  NotebookPen,
  CalendarCheck,
  CalendarDays,
  ClipboardCheck,
  GraduationCap,
  HeartHandshake,
  LayoutDashboard,
  type LucideIcon,
  Radar,
  TriangleAlert,
  Users,
} from 'lucide-react';
import type { StaffRole } from '#contracts/accounts';
import { t, tAs } from '#domain/language';

export interface Entry {
  label: string;
  to: string;
  icon: LucideIcon;
  /** What waits there, shown as a number. */
  counts?: 'issues' | 'requests';
  /** Who among the staff sees it; everyone, when left out. */
  roles?: StaffRole[];
}

const MANAGERS: StaffRole[] = ['head', 'office'];

export interface Group {
  heading?: string;
  entries: Entry[];
}

const DAILY: Entry[] = [
  { label: t('Overview'), to: '/school-dashboard/overview', icon: LayoutDashboard },
  { label: t('Attendance'), to: '/school-dashboard/attendance', icon: ClipboardCheck },
  { label: tAs('exam', 'Marks'), to: '/school-dashboard/marks', icon: NotebookPen },
  { label: t('Monitoring'), to: '/school-dashboard/monitoring', icon: Radar, counts: 'issues' },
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
    roles: MANAGERS,
  },
  { label: t('Staff'), to: '/school-dashboard/staff', icon: Users, roles: MANAGERS },
  { label: t('Calendar'), to: '/school-dashboard/calendar', icon: CalendarDays },
];

export const SCHOOL_GROUPS: Group[] = [
  { entries: DAILY },
  { heading: t('Looking back'), entries: FIGURES },
  { heading: t('Your school'), entries: RECORDS },
];

const FAMILY: Entry[] = [
  { label: t('Overview'), to: '/parent-dashboard/overview', icon: LayoutDashboard },
  { label: t('Attendance'), to: '/parent-dashboard/attendance', icon: CalendarCheck },
  { label: t('Performance'), to: '/parent-dashboard/performance', icon: Award },
  { label: t('Issues'), to: '/parent-dashboard/issues', icon: TriangleAlert, counts: 'issues' },
  { label: t('Analytics'), to: '/parent-dashboard/analytics', icon: ChartColumn },
];

export const PARENT_GROUPS: Group[] = [{ entries: FAMILY }];
