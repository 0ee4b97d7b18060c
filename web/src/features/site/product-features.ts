import { BellRing, CalendarCheck, ChartColumn, ClipboardCheck } from 'lucide-react';

export const PRODUCT_FEATURES = [
  {
    icon: ClipboardCheck,
    name: 'Instant Attendance Tracking',
    summary: 'Take a whole register in a few taps. Families see the mark as soon as it is saved.',
    details: [
      'Everyone starts as present: tap the empty seats, and confirm them by name',
      'The teacher sees what each family marked that morning',
      'A saved mark is locked, and every correction keeps who made it and why',
    ],
  },
  {
    icon: CalendarCheck,
    name: 'Daily Progress Updates',
    summary: "Parents see today's answer first, then the month and the year so far.",
    details: [
      "A monthly calendar with the family's mark and the school's",
      "The year's attendance, brought up to date with every register",
      'One sign-in for all the children of a family',
    ],
  },
  {
    icon: BellRing,
    name: 'Quick Response System',
    summary: 'A child who left home but is not in class raises an alert that waits for an answer.',
    details: [
      'Guardians, the teacher and the office are told together',
      'By email, by push to a phone with Haazir closed, and by SMS where it is set up',
      "With no answer, it climbs the school's ladder: the head, and then the emergency contacts",
      'Everyone who was alerted gets an all-clear that says who said what',
    ],
  },
  {
    icon: ChartColumn,
    name: 'Comprehensive Analytics',
    summary: 'See the whole school at a glance, class by class and pupil by pupil.',
    details: [
      'Who is in today, and which registers are still to be taken',
      "Each pupil's percentage, flagged when it falls below 90% and below 75%",
      'A record of past alerts, and how each one ended',
    ],
  },
];
