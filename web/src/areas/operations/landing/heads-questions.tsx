import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { type Question, Questions } from '../site/questions';
import { Band } from './band';

const QUESTIONS: Question[] = [
  {
    question: t('What does it take to start?'),
    answer: t(
      'Register, confirm your email and upload your pupil list as an Excel or CSV file. Alerts to families begin once an admin has approved your school.',
    ),
  },
  {
    question: t('What if parents never sign up?'),
    answer: t(
      'They are still told. Alerts go to the guardians in your pupil list by email, and by SMS where this service has it set up. Each has a link to answer, with no account.',
    ),
  },
  {
    question: t('What if nobody answers an alert?'),
    answer: t(
      'It climbs a ladder, which your school can change. For a missing child, guardians are told again after 5 minutes, the head after 10 and the emergency contacts after 30. The alert stays open until someone says where the child is.',
    ),
  },
  {
    question: t('What if a teacher taps the wrong name?'),
    answer: t(
      'Absentees are confirmed by name before the register is saved. If one still slips through, a correction ends the alert and sends an all-clear.',
    ),
  },
  {
    question: t('What if a classroom has no signal?'),
    answer: t(
      'The teacher takes the register as usual. It waits on the phone, plainly marked as not sent, and goes out by itself when the signal returns. Families are alerted only then.',
    ),
  },
  {
    question: t('Do our buses need tags or trackers?'),
    answer: t(
      "No. The attendant's own phone holds the list with photos, and can read printed cards. Haazir shows who is aboard and whether the bus is late. It does not show where the bus is on a map.",
    ),
  },
  {
    question: t('What if families read only Hindi?'),
    answer: t(
      'Families read in English, Hindi, Marathi, Bengali, Tamil or Telugu, and staff in English or Hindi. Each person chooses, and the school chooses for contacts who have no account.',
    ),
  },
  {
    question: t("Who can see a child's attendance?"),
    answer: t(
      "The child's own teachers, your office, you, and guardians whom your records or your office have confirmed. The service's admins can look up a mark to unlock it, and that is logged.",
    ),
  },
];

export function HeadsQuestions(): ReactElement {
  return (
    <Band split title={t('Before you decide')} lead={t('What a head teacher will want to know.')}>
      <Questions items={QUESTIONS} />
      <ButtonLink to="/register?type=school" className="mt-6 h-13 px-6 text-lg max-sm:w-full">
        {t('Set up your school')} <ArrowRight size={20} />
      </ButtonLink>
    </Band>
  );
}
