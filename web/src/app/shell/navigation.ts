import {
  CalendarCheck,
  ClipboardCheck,
  GraduationCap,
  HeartHandshake,
  LayoutDashboard,
  type LucideIcon,
  Radar,
  TriangleAlert,
} from 'lucide-react';

export interface Entry {
  label: string;
  to: string;
  icon: LucideIcon;
  /** What waits there, shown as a number. */
  counts?: 'issues' | 'requests';
}

export const SCHOOL_ENTRIES: Entry[] = [
  { label: 'Overview', to: '/school-dashboard/overview', icon: LayoutDashboard },
  { label: 'Attendance', to: '/school-dashboard/attendance', icon: ClipboardCheck },
  { label: 'Monitoring', to: '/school-dashboard/monitoring', icon: Radar, counts: 'issues' },
  { label: 'Roster', to: '/school-dashboard/roster', icon: GraduationCap },
  { label: 'Families', to: '/school-dashboard/families', icon: HeartHandshake, counts: 'requests' },
];

export const PARENT_ENTRIES: Entry[] = [
  { label: 'Overview', to: '/parent-dashboard/overview', icon: LayoutDashboard },
  { label: 'Attendance', to: '/parent-dashboard/attendance', icon: CalendarCheck },
  { label: 'Issues', to: '/parent-dashboard/issues', icon: TriangleAlert, counts: 'issues' },
];
