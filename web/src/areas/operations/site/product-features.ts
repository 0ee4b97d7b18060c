import { BellRing, CalendarCheck, ChartColumn, ClipboardCheck } from 'lucide-react';
import { t } from '#domain/language';

export const PRODUCT_FEATURES = [
  {
    icon: ClipboardCheck,
    name: t('Instant Attendance Tracking'),
    summary: t(
      'Take a whole register in a few taps. Families see the mark as soon as it is saved.',
    ),
    details: [
      t('Everyone starts as present: tap the empty seats, and confirm them by name'),
      t('The teacher sees what each family marked that morning'),
      t('A saved mark is locked, and every correction keeps who made it and why'),
      t(
        'With no signal, the register waits on the phone and goes out by itself when the signal returns',
      ),
    ],
  },
  {
    icon: CalendarCheck,
    name: t('Daily Progress Updates'),
    summary: t("Parents see today's answer first, then the month, the year so far and exam marks."),
    details: [
      t("A monthly calendar with the family's mark and the school's"),
      t("The year's attendance, brought up to date with every register"),
      t('Parents see upcoming exams, and the marks as soon as the school publishes them'),
      t(
        'Each subject beside the class average and the class and city toppers: scores only, never names',
      ),
      t('An update on days with news, in the app and by mail'),
      t('Screens and alerts for families in six languages, as each person chooses'),
      t('One sign-in for all the children of a family'),
    ],
  },
  {
    icon: BellRing,
    name: t('Quick Response System'),
    summary: t(
      'A child who left home but is not in class raises an alert that waits for an answer.',
    ),
    details: [
      t('Guardians, the teacher and the office are told together'),
      t('By email, by push to a phone with Haazir closed, and by SMS where it is set up'),
      t("With no answer, it climbs the school's ladder: the head, and then the emergency contacts"),
      t('Everyone who was alerted gets an all-clear that says who said what'),
    ],
  },
  {
    icon: ChartColumn,
    name: t('Comprehensive Analytics'),
    summary: t('See the whole school at a glance, class by class and pupil by pupil.'),
    details: [
      t('Who is in today, and which registers are still to be taken'),
      t('Weekly, monthly and yearly charts, for the school and for each family'),
      t(
        'Early warning of pupils whose attendance is low or falling, with written warnings on record',
      ),
      t('The monthly register and the shortage list, to print or export'),
      t("Printed report cards, with attendance and the school's own grades"),
      t('A school can stay out of comparisons between schools'),
      t('A record of past alerts, and how each one ended'),
    ],
  },
];
