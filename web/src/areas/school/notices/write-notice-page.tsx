import { useMutation, useQuery } from '@tanstack/react-query';
import { Megaphone, Send } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { type Language, plural, t } from '#domain/language';
import { LONGEST_NOTICE, type Question } from '#domain/circulars';
import { BackLink } from '../../../components/back-link';
import { Button } from '../../../components/button';
import { OneOf } from '../../../components/choices';
import { EmptyState } from '../../../components/empty-state';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { Page } from '../../../components/page';
import { ParagraphField } from '../../../components/paragraph-field';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { refetchStale } from '../../../lib/query-client';
import { useAlertSettings } from '../../messages/choices/queries';
import { useManagesSchool } from '../settings/queries';
import { type SchoolAndClasses, WithSchool } from '../settings/with-school';
import { AttachmentField, useAttachment } from './attachment-field';
import { AudienceFields, audienceOf, type Chosen } from './audience-fields';
import { noticePath, NOTICES_PATH } from './paths';
import { Preview } from './preview';
import { TranslationFields } from './translation-fields';

const QUESTIONS = [
  { value: '', label: t('Nothing') },
  { value: 'seen', label: t('To say that they have seen it') },
  { value: 'yes-no', label: t('To answer yes or no') },
] as const;

export default function WriteNoticePage(): ReactElement {
  const manages = useManagesSchool();
  return (
    <Page title={t('Write a notice')} back={<BackLink to={NOTICES_PATH} label={t('Notices')} />}>
      <WithSchool>
        {(loaded) =>
          !manages && loaded.classes.length === 0 ? (
            <EmptyState icon={Megaphone} title={t('You have no class to write to')}>
              {t('A teacher writes to the families of her own class. Ask the office for one.')}
            </EmptyState>
          ) : (
            <NoticeForm {...loaded} manages={manages} />
          )
        }
      </WithSchool>
    </Page>
  );
}

function NoticeForm(props: SchoolAndClasses & { manages: boolean }): ReactElement {
  const { school, classes, manages } = props;
  const navigate = useNavigate();
  const form = useFields<{ text: string; asks: Question | '' }>({ text: '', asks: '' });
  const [chosen, setChosen] = useState<Chosen>({
    scope: manages ? 'school' : 'classes',
    classIds: !manages && classes.length === 1 ? classes.map(({ id }) => id) : [],
    shiftId: '',
    busId: '',
  });
  const [translations, setTranslations] = useState<Partial<Record<Language, string>>>({});
  const attachment = useAttachment();
  const sendsSms = useAlertSettings().data?.smsIsOn;
  const audience = audienceOf(chosen);
  const preview = useQuery({
    queryKey: ['roster', 'notice-preview', audience],
    queryFn: () => api('POST /notices/preview', { body: audience ?? {} }),
    enabled: audience !== null,
  });
  const send = useMutation({
    mutationFn: () =>
      api('POST /notices', {
        body: {
          ...audience,
          text: form.values.text,
          translations: Object.fromEntries(
            Object.entries(translations).filter(([, text]) => text.trim()),
          ),
          asks: form.values.asks || null,
          attachmentId: attachment.data?.id,
        },
      }),
    onSuccess: ({ id }) => {
      void refetchStale('notices');
      toast.success(t('The notice is on its way'));
      void navigate(noticePath(id), { replace: true });
    },
  });
  const families = preview.data?.families ?? 0;
  // A file that was refused must not be left off unnoticed.
  const isReady = school.approved && families > 0 && (attachment.isIdle || attachment.isSuccess);

  return (
    <Form
      browserChecks
      className="card flex max-w-2xl flex-col gap-4 p-4 md:p-5"
      onSubmit={() => isReady && send.mutate()}
    >
      <AudienceFields classes={classes} manages={manages} value={chosen} onChange={setChosen} />
      <ParagraphField
        label={t('The notice')}
        hint={
          sendsSms
            ? t(
                'Put the main thing first: an SMS has only its first words, and a link to the rest.',
              )
            : undefined
        }
        required
        rows={6}
        maxLength={LONGEST_NOTICE}
        {...form.bind('text', send.error)}
      />
      <TranslationFields
        wanted={preview.data?.languages ?? []}
        value={translations}
        onChange={setTranslations}
      />
      <AttachmentField upload={attachment} />
      <OneOf label={t('What families are asked')} choices={QUESTIONS} {...form.bind('asks')} />
      {audience ? (
        <Preview query={preview} />
      ) : (
        <Notice tone="neutral">{t('Choose whom the notice is for.')}</Notice>
      )}
      {!school.approved && (
        <Notice tone="warn">{t('No notice goes to parents until your school is approved.')}</Notice>
      )}
      {send.error && !fieldErrors(send.error).text && (
        <Notice tone="danger">{send.error.message}</Notice>
      )}
      <Button type="submit" icon={Send} busy={send.isPending} disabled={!isReady}>
        {families > 0
          ? plural('Send to {{count}} family', 'Send to {{count}} families', families)
          : t('Send the notice')}
      </Button>
    </Form>
  );
}
