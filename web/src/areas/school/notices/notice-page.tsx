import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { NoticeDetail } from '#contracts/school/circulars';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { ExportButtons } from '../../../components/export-buttons';
import { Loaded } from '../../../components/loaded';
import { Page, Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { LANGUAGE_CHOICES } from '../families/language-choices';
import { AttachmentButton } from '../family-notices/attachment-button';
import { WithSchool } from '../settings/with-school';
import { Byline, NoticeBadges } from './byline';
import { FamilyList } from './family-list';
import { ResendButton, WithdrawButton } from './notice-actions';
import { NOTICES_PATH } from './paths';
import { PupilLists } from './pupil-lists';
import { ReachSummary } from './reach-summary';

const POLL_MS = 3000;

export default function NoticePage(): ReactElement {
  const { noticeId: id = '' } = useParams();
  // The socket brings answers. Receipts are too many to announce, so the page asks for them.
  const query = useQuery({
    queryKey: ['notices', id],
    queryFn: () => api('GET /notices/:id', { params: { id } }),
    refetchInterval: ({ state }) => (state.data?.standings.waiting ? POLL_MS : 10 * POLL_MS),
  });
  return (
    <Page title={t('Notice')} back={<BackLink to={NOTICES_PATH} label={t('Notices')} />}>
      <WithSchool>
        {({ school }) => (
          <Loaded query={query} failure={t('Failed to load the notice')}>
            {(notice) => <Followed notice={notice} school={school} />}
          </Loaded>
        )}
      </WithSchool>
    </Page>
  );
}

function Followed({ notice, school }: { notice: NoticeDetail; school: SchoolView }): ReactElement {
  const { id, text, translations, attachment, notReached, standings, may } = notice;
  return (
    <>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 lg:gap-6">
        <div className="card flex flex-col gap-3 p-4 md:p-5">
          <Byline notice={notice} school={school} />
          <p className="leading-snug wrap-anywhere whitespace-pre-line">{text}</p>
          {LANGUAGE_CHOICES.filter(({ value }) => translations[value]).map(({ value, label }) => (
            <details key={value} lang={value} className="-my-2">
              <summary className="py-2.5 font-semibold text-brand-700">{label}</summary>
              <p className="pb-2 wrap-anywhere whitespace-pre-line">{translations[value]}</p>
            </details>
          ))}
          <div className="flex flex-wrap items-center gap-2 empty:hidden">
            <NoticeBadges notice={{ ...notice, attachment: null }} />
            {attachment && <AttachmentButton id={id} attachment={attachment} />}
            {may.withdraw && <WithdrawButton id={id} />}
          </div>
        </div>
        <ReachSummary notice={notice} />
      </div>
      {notReached.length > 0 && !notice.isCancelled && (
        <Section
          card
          title={`${t('Not reached')} (${standings.left})`}
          lead={t('Please ring them, or send word with the child.')}
        >
          <FamilyList label={t('Not reached')} pupils={notReached} />
          {may.resend && <ResendButton id={id} to="not-reached" />}
        </Section>
      )}
      <PupilLists notice={notice} timeZone={school.timeZone} />
      <div className="flex flex-wrap items-center gap-2">
        <span className="text-sm text-muted">{t('Export the whole list')}</span>
        <ExportButtons
          fetchFile={(format) =>
            api('GET /notices/:id/export', { params: { id }, query: { format } })
          }
        />
      </div>
    </>
  );
}
