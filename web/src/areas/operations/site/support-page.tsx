import { Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { rich } from '../../../lib/rich';
import { Article, Topic } from './article';
import { type Question, Questions } from './questions';
import { useSite } from '../../../lib/site';

const QUESTIONS: Question[] = [
  {
    question: t('The confirmation email has not come'),
    answer: t(
      'Look in your spam folder. Then try to sign in: the form will offer to send a new link.',
    ),
  },
  {
    question: t('I have forgotten my password'),
    answer: rich('{{link}}. Setting a new password signs you out on every device.', {
      link: (
        <Link to="/forgot-password" className="link">
          {t('Ask for a reset link')}
        </Link>
      ),
    }),
  },
  {
    question: t('Sign-up cannot find my child'),
    answer: t(
      "Check the class and section, and type the name as the school spells it. If it still fails, the school's office may not have added your child yet.",
    ),
  },
  {
    question: t('I am waiting for the school to approve me'),
    answer: t(
      'Your email is not one that the school holds for your child, so its office must confirm who you are. A call to the office is the quickest way.',
    ),
  },
  {
    question: t('Alerts do not reach my phone'),
    answer: t(
      'Open Alerts in the account menu, turn on push, check your mobile number and send yourself a test. An iPhone takes push only once Haazir is on its Home Screen, and push pauses while you are signed out.',
    ),
  },
  {
    question: t('A mark is wrong, and it is locked'),
    answer: t(
      "Ask the school. Its staff can correct the school's mark with a reason, and an admin can unlock either mark.",
    ),
  },
  {
    question: t('Our school does not appear in search'),
    answer: t(
      'A new school appears once its email is confirmed and an admin has approved it. You can set it up while you wait.',
    ),
  },
];

export default function SupportPage(): ReactElement {
  const site = useSite();
  return (
    <Article
      title={t('Support')}
      lead={t('Answers to the usual snags, and whom to ask about the rest.')}
    >
      <Notice tone="warn" title={t('Worried about a child right now?')}>
        {t('Do not wait for an email. Call the school, or the police on 112.')}
      </Notice>
      <Topic title={t('Common questions')}>
        <Questions items={QUESTIONS} />
      </Topic>
      <Topic title={t('Contact')}>
        <p>{t("For anything about a pupil, a class or a mark, ask the school's office.")}</p>
        <Loaded query={site} failure={t('The contact address could not be loaded')} rows={1}>
          {({ supportEmail }) =>
            supportEmail ? (
              <>
                <p>{t('For anything about your account or the service, write to:')}</p>
                <a
                  href={`mailto:${supportEmail}`}
                  className="link flex min-h-11 items-center gap-2 self-start wrap-anywhere"
                >
                  <Mail size={20} /> {supportEmail}
                </a>
              </>
            ) : (
              <p>{t('The operator of this service has not published a contact address.')}</p>
            )
          }
        </Loaded>
      </Topic>
    </Article>
  );
}
