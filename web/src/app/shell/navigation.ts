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
import { t } from '#domain/language';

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

export const SCHOOL_ENTRIES: Entry[] = [
  { label: t('Overview'), to: '/school-dashboard/overview', icon: LayoutDashboard },
  { label: t('Attendance'), to: '/school-dashboard/attendance', icon: ClipboardCheck },
  { label: t('Marks'), to: '/school-dashboard/marks', icon: NotebookPen },
  { label: t('Monitoring'), to: '/school-dashboard/monitoring', icon: Radar, counts: 'issues' },
  { label: t('Analytics'), to: '/school-dashboard/analytics', icon: ChartColumn },
  { label: t('Reports'), to: '/school-dashboard/reports', icon: FileText },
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

export const PARENT_ENTRIES: Entry[] = [
  { label: t('Overview'), to: '/parent-dashboard/overview', icon: LayoutDashboard },
  { label: t('Attendance'), to: '/parent-dashboard/attendance', icon: CalendarCheck },
  { label: t('Performance'), to: '/parent-dashboard/performance', icon: Award },
  { label: t('Issues'), to: '/parent-dashboard/issues', icon: TriangleAlert, counts: 'issues' },
  { label: t('Analytics'), to: '/parent-dashboard/analytics', icon: ChartColumn },
];
