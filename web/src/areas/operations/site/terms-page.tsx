import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { t, tAs } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { useReply } from '../../../lib/queries';
import { Article } from './article';

export default function TermsPage(): ReactElement {
  const terms = useReply(['site', 'terms'], 'GET /site/terms');
  return (
    <Article
      title={tAs('of use', 'Terms')}
      lead={t('The terms of use are set by whoever operates this Haazir service.')}
    >
      <Loaded query={terms} failure={t('The terms could not be loaded')}>
        {({ text }) =>
          text ? (
            <p className="text-lg wrap-anywhere whitespace-pre-wrap">{text}</p>
          ) : (
            <EmptyState
              icon={ScrollText}
              title={t('No terms have been published')}
              action={
                <ButtonLink to="/support" variant="secondary">
                  {t('Go to Support')}
                </ButtonLink>
              }
            >
              {t(
                'The operator has not set any terms of use. If your school needs them in writing, ask before you add your pupils.',
              )}
            </EmptyState>
          )
        }
      </Loaded>
    </Article>
  );
}
