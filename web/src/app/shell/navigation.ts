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
  { label: 'Overview', to: '/school-dashboard/overview', icon: LayoutDashboard },
  { label: 'Attendance', to: '/school-dashboard/attendance', icon: ClipboardCheck },
  { label: 'Marks', to: '/school-dashboard/marks', icon: NotebookPen },
  { label: 'Monitoring', to: '/school-dashboard/monitoring', icon: Radar, counts: 'issues' },
  { label: 'Analytics', to: '/school-dashboard/analytics', icon: ChartColumn },
  { label: 'Reports', to: '/school-dashboard/reports', icon: FileText },
  { label: 'Roster', to: '/school-dashboard/roster', icon: GraduationCap },
  {
    label: 'Families',
    to: '/school-dashboard/families',
    icon: HeartHandshake,
    counts: 'requests',
    roles: MANAGERS,
  },
  { label: 'Staff', to: '/school-dashboard/staff', icon: Users, roles: MANAGERS },
  { label: 'Calendar', to: '/school-dashboard/calendar', icon: CalendarDays },
];

export const PARENT_ENTRIES: Entry[] = [
  { label: 'Overview', to: '/parent-dashboard/overview', icon: LayoutDashboard },
  { label: 'Attendance', to: '/parent-dashboard/attendance', icon: CalendarCheck },
  { label: 'Performance', to: '/parent-dashboard/performance', icon: Award },
  { label: 'Issues', to: '/parent-dashboard/issues', icon: TriangleAlert, counts: 'issues' },
  { label: 'Analytics', to: '/parent-dashboard/analytics', icon: ChartColumn },
];
