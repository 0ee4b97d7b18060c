import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { rich } from '../../../lib/rich';
import { Article, Topic } from './article';
import { HindiName } from './hindi-name';

export default function AboutPage(): ReactElement {
  return (
    <Article
      title={t('About Haazir')}
      lead={t(
        'An attendance portal for Indian schools, built around one question: did the child arrive?',
      )}
    >
      <Topic title={t('The name')}>
        <p>
          {rich('Haazir ({{word}}) is what a child answers at roll call: present.', {
            word: <HindiName />,
          })}
        </p>
      </Topic>
      <Topic title={t('The gap it closes')}>
        <p>
          {t(
            'A family believes their child is at school. The school believes the child is at home. With a paper register, both can go on believing it until the last bell.',
          )}
        </p>
        <p>
          {t(
            "Haazir keeps two marks for each child, the family's and the school's, and compares them as soon as either is saved. When a child left home and is not in class, it tells both sides, and the alert stays open until a person accounts for the child.",
          )}
        </p>
      </Topic>
      <Topic title={t('Beyond the morning')}>
        <p>
          {t(
            "The same records give a school its analytics, early warning of low attendance, and printed registers and report cards. Parents see their child's published exam marks, and get a progress update on days with news.",
          )}
        </p>
        <p>
          {t(
            'It is made for an ordinary phone and a weak signal: a teacher can take the register offline, and families can choose among six languages.',
          )}
        </p>
      </Topic>
      <Topic title={t('What it is not')}>
        <p>
          {t(
            'Haazir does not track where a child is. It uses no cameras, tags or location, and knows only what families and staff tell it. It is not an emergency service: if you fear for a child, call the school, and the police on 112.',
          )}
        </p>
      </Topic>
      <ButtonLink to="/features" variant="secondary" className="sm:self-start">
        {t('See what it does')}
      </ButtonLink>
    </Article>
  );
}
