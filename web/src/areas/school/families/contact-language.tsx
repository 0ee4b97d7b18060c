import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { t, type Language } from '#domain/language';
import { OneOf } from '../../../components/choices';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';
import { useSession } from '../../../lib/session';
import { useSchool } from '../settings/queries';
import { LANGUAGE_CHOICES } from './language-choices';

/** Saves as it is chosen, and goes back if that fails. */
export function ContactLanguage(): ReactElement {
  const isHead = useSession().user?.role === 'head';
  const save = useMutation({
    // One at a time, so that the last choice is the one that stays.
    scope: { id: 'contact-language' },
    mutationFn: (contactLanguage: Language) =>
      api('PATCH /school/settings', { body: { contactLanguage } }),
    onSuccess: async () => {
      await refetchStale('school');
      toast.success(t('Language saved'));
    },
  });

  return (
    <Section
      card
      title={t('Language for families')}
      lead={t('For mail and reply pages, where a family has not chosen its own')}
    >
      <Loaded query={useSchool()} failure={t('Failed to load the school')} rows={1}>
        {({ contactLanguage }) => (
          <fieldset disabled={!isHead} className="min-w-0 sm:max-w-sm">
            <OneOf
              label={t('Write to families in')}
              hint={
                isHead
                  ? t("To set it for one guardian, edit the pupil's contacts.")
                  : t('Only the head can change this.')
              }
              error={save.error?.message}
              choices={LANGUAGE_CHOICES}
              value={save.isPending ? save.variables : contactLanguage}
              onChange={(chosen) => save.mutate(chosen)}
            />
          </fieldset>
        )}
      </Loaded>
    </Section>
  );
}
