import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t, tAs } from '#domain/language';
import { NOTICE_VERSION } from '#domain/accounts/privacy';
import { rich } from '../../../lib/rich';
import { Article, Topic } from './article';

/** Parents agree to this text: a change of substance must raise `NOTICE_VERSION`. */
export default function PrivacyPage(): ReactElement {
  return (
    <Article
      title={t('Privacy')}
      lead={t('What Haazir keeps about you and your child, and who can see it.')}
    >
      <Topic title={t('What is kept')}>
        <p>
          {t(
            'For an account: the details given at sign-up, and the devices that are signed in. A password is kept only as a one-way hash, which nobody can read back.',
          )}
        </p>
        <p>
          {t(
            "For a pupil: what the school puts in its roster, such as name, class, date of birth, address and the guardians' contact details; each day's attendance, with who marked it; and any alerts, with whom they went to and the answers to them.",
          )}
        </p>
        <p>
          {t(
            "Also kept for a pupil: exam marks, with any changes made after they were published, and the school's written warnings about low attendance.",
          )}
        </p>
        <p>
          {t(
            'Leave notes are kept with their reasons, and attendance with its corrections. So is a record of each message, and of when a parent agreed to this notice.',
          )}
        </p>
        <p>
          {t(
            "If the school uses them: photos of pupils and of the adults who may or may not collect them, with those adults' names and phone numbers; medical and custody notes; and each pupil's way home. A photo is made small, and where and when it was taken is removed. Only people look at photos: there is no face recognition.",
          )}
        </p>
        <p>
          {t(
            'Also kept are the times at which staff saw a pupil, could not find them or handed them over, and to whom; and gate passes.',
          )}{' '}
          {t(
            "So are a pupil's bus and stop, when they got on and off, taps of their card at the gate, and their trips. Haazir does not track where a bus or a phone is.",
          )}
        </p>
        <p>
          {t(
            "The school's notices are kept in the pupil's record, with whether each reached you and what you answered. Staff see your answers, and when you last answered anything. Whoever holds a notice's link can read and answer it for 60 days.",
          )}
        </p>
      </Topic>{' '}
      <Topic title={t('Why it is kept')}>
        <p>
          {t(
            "To notice at once when a child who left home is not in class, and to reach the family and the school. Also to keep the school's registers and results, and to show each family its own. Haazir does not sell any of it, or use it for advertising.",
          )}
        </p>
      </Topic>
      <Topic title={t('Who can see it')}>
        <ul className="flex list-disc flex-col gap-1.5 pl-5">
          <li>
            {rich(
              "{{who}} sees their own children, and only once the school's records or the school itself has confirmed the link. Knowing a name is not enough.",
              { who: <strong>{tAs('any', 'A guardian')}</strong> },
            )}
          </li>
          <li>
            {rich(
              '{{who}} sees their own classes. The office and the head see their own school, and no other.',
              { who: <strong>{t('A teacher')}</strong> },
            )}
          </li>
          <li>
            {rich(
              "{{who}} sees today's pupils by name and photo, and who may or may not collect them, but no marks, addresses or notes.",
              { who: <strong>{t('A guard')}</strong> },
            )}{' '}
            {t(
              "A bus attendant sees as much for the children of their bus, and other pupils' names and photos.",
            )}
          </li>
          <li>
            {' '}
            {rich(
              "{{who}} see accounts, schools and pupils' names, and can look up a pupil's attendance for a day in order to unlock a mark. Each such look is logged.",
              { who: <strong>{t("The service's admins")}</strong> },
            )}
          </li>
          <li>
            {rich(
              "{{who}} can see an approved school's name, address, phone number, principal, founding year and class sizes. No pupil is listed, though the parent sign-up form does say whether a typed name is in a class. Such tries are limited.",
              { who: <strong>{t('Anyone')}</strong> },
            )}
          </li>
        </ul>
        <p>
          {t(
            "All of a school's staff can see its pupils' photos. Medical and custody notes are for the head, the office and the class's teachers. A guardian sees who may collect their child, with photos, but never a custody note or a list of who is barred.",
          )}
        </p>
        <p>
          {' '}
          {t(
            "The head can export all of the school's records. Whoever runs this service's servers can read the database and its backups.",
          )}
        </p>
      </Topic>
      <Topic title={t('How long it is kept')}>
        <ul className="flex list-disc flex-col gap-1.5 pl-5">
          <li>
            {t(
              "A pupil's record, with its contacts, attendance, issues and exam marks: until the school erases it, which it can once the pupil has left. Nothing erases it by itself.",
            )}
          </li>
          <li>
            {t(
              "A parent's account: until they delete it. The times of their consent and of its withdrawal are kept after that.",
            )}
          </li>
          <li>
            {t(
              "Messages and notifications: 90 days, or longer while a child is still missing. Who was told of an issue, and when, stays in the pupil's record.",
            )}
          </li>
          <li>
            {t(
              'A signed-in device: 31 days from its last use, or 400 days if it takes push. An unused invitation: 400 days after it expires.',
            )}
          </li>
          <li>
            {t(
              "The log of what the service's admins did: always. It may hold an account's email address, but loses the name of an erased pupil.",
            )}
          </li>
          <li>
            {t(
              'Backups hold erased data until they are themselves deleted: usually after 14 days, though whoever runs this service may keep them longer. Erasing does not reach mail already sent, or files already downloaded.',
            )}
          </li>
        </ul>
      </Topic>
      <Topic title={t('Exam marks and toppers')}>
        <p>
          {t(
            "Guardians see their own child's marks once the school publishes them. Beside them are the class average and the top scores in the class and the city: scores only, never names. A figure drawn from fewer than 5 pupils is hidden from parents.",
          )}
        </p>
        <p>
          {t(
            'City and state top scores are drawn from the schools on this service. A school can stay out of them.',
          )}
        </p>
      </Topic>
      <Topic title={t("On a teacher's device")}>
        <p>
          {t(
            "So that the register opens with no signal, a teacher's own class lists, with their leave notes, and any register not yet sent, are kept on their device. So are exam marks that are not yet saved. Signing out erases them, so always sign out of a shared phone.",
          )}
        </p>
        <p>
          {t(
            'The photos that staff need to hand a child over with no signal are kept on their devices too, and are erased in the same way.',
          )}
        </p>
      </Topic>{' '}
      <Topic title={t('How alerts travel')}>
        <p>
          {t(
            "An alert names the child and the day. It goes to guardians and staff and, if a missing child stays unaccounted for, up the school's ladder to the head and the emergency contacts. Whoever holds a family's link can see and answer that one alert for 24 hours, so do not forward it.",
          )}
        </p>
        <p>
          {t(
            "Email passes through this service's mail provider. Where SMS is set up, the number and the text pass through MSG91 and the phone networks. If you turn on push, Haazir keeps an address for that browser while you are signed in; messages pass through the browser's maker, encrypted so that it cannot read them, and may show on your lock screen.",
          )}
        </p>
        <p>
          {t(
            "If you agree to WhatsApp, your number and the messages pass through Meta. Haazir keeps when you agreed, and whether each message was delivered and read. What you write back about an alert is shown to the school and to the child's other contacts. Send STOP to end it.",
          )}
        </p>
        <p>
          {t(
            'Where calls are set up, the number and the words of a call pass through Twilio and the maker of its voices, and your voicemail may record them. Haazir keeps whether the call was picked up and what you answered, and records no sound.',
          )}
        </p>
      </Topic>
      <Topic title={t('Cookies and tracking')}>
        <p>
          {t(
            "One cookie keeps you signed in, and a second lasts only while that one is being renewed. A third, kept for a year, recognises your browser, so that a stranger's wrong passwords cannot lock you out. A fourth, kept for a week, marks the browser in which you signed up. Your browser also remembers your language. There are no advertisements and no third-party trackers, and Haazir never asks for your location.",
          )}
        </p>
      </Topic>
      <Topic title={t('Your choices')}>
        <p>
          {rich(
            "From the account menu you can change your details and sign out other devices, and a parent can delete their account. Under Alerts you choose your channels, though missing-child alerts cannot be switched off. A parent can turn off the daily progress mail. A pupil's record belongs to the school, so ask its office to correct it. For anything else, see {{support}}.",
            {
              support: (
                <Link to="/support" className="link">
                  {t('Support')}
                </Link>
              ),
            },
          )}
        </p>
        <p>
          {t(
            'Under Privacy and Data, in the account menu, a parent can download what is held about them and their children, but for custody notes and barred adults.',
          )}
        </p>
      </Topic>
      <Topic title={t('Your consent')}>
        <p>
          {t(
            'A parent with an account is asked to agree to this notice, and again when it changes. The school can see who has agreed. Its records and its alerts go on whether or not you do.',
          )}
        </p>
        <p>
          {t(
            "To withdraw your consent, delete your account. Your child's record, and your place in it as a contact, belong to the school: ask its office to change them, or to erase the record once your child has left.",
          )}
        </p>
      </Topic>
      <p className="text-muted">
        {t(
          'Version {{version}}. This notice describes how Haazir works. It is not a claim that this service or your school complies with any law.',
          { version: NOTICE_VERSION },
        )}
      </p>
    </Article>
  );
}
