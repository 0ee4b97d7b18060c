import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Section } from '../../../components/page';
import { useReply } from '../../../lib/queries';
import { pupilPath } from '../roster/paths';
import { CollectorDecision } from './collector-decision';
import { Photo } from './photo';
import { ReadNoteButton } from './read-note-button';

const CARD = 'card flex flex-col gap-3 p-4 md:p-5';

/** The office's unread custody notes and proposed collectors. With none, it shows nothing. */
export function CustodyWaiting(): ReactElement {
  const { data, error } = useReply(['roster', 'custody-waiting'], 'GET /custody/waiting');
  if (!data)
    return <Failure error={error} title={t('Failed to load custody notes and collectors')} />;
  return (
    <>
      <Pile
        title={t('Custody notes to read')}
        lead={t('Bar any adult who must be kept away, and then mark the note as read.')}
        total={data.unreadNotes}
      >
        {data.notes.map(({ studentId, pupil, className, note }) => (
          <article key={studentId} aria-label={pupil} className={CARD}>
            <h3 className="text-lg leading-tight font-bold">
              {pupil} <span className="text-base font-normal text-muted">{className}</span>
            </h3>
            <p className="leading-snug wrap-anywhere whitespace-pre-line">{note}</p>
            <div className="grid grid-cols-[auto_1fr] gap-2">
              <ButtonLink variant="secondary" to={pupilPath(studentId)}>
                {t("Pupil's page")}
              </ButtonLink>
              <ReadNoteButton studentId={studentId} note={note} />
            </div>
          </article>
        ))}
      </Pile>
      <Pile
        title={t('Collectors to approve')}
        lead={t('If in doubt, ring a guardian on record first.')}
        total={data.waitingCollectors}
      >
        {data.collectors.map(({ studentId, pupil, className, collector }) => (
          <article key={collector.id} aria-label={collector.name} className={CARD}>
            <div className="flex items-center gap-3">
              <Photo id={collector.photoId} name={collector.name} size="lg" />
              <div className="min-w-0 leading-snug wrap-anywhere">
                <h3 className="text-lg leading-tight font-bold">{collector.name}</h3>
                <p className="text-sm text-muted">{collector.relation}</p>
                <p className="text-sm text-muted">{collector.phone}</p>
                <Link to={pupilPath(studentId)} className="link inline-flex min-h-11 items-center">
                  {t('For {{pupil}}, {{className}}', { pupil, className })}
                </Link>
              </div>
            </div>
            <CollectorDecision
              collector={collector}
              pupil={pupil}
              isInDoubt={collector.caution !== null}
            />
          </article>
        ))}
      </Pile>
    </>
  );
}

function Pile(props: {
  title: string;
  lead: string;
  total: number;
  children: ReactNode[];
}): ReactNode {
  const { title, lead, total, children } = props;
  return (
    total > 0 && (
      <Section title={title} lead={lead}>
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">{children}</div>
        {total > children.length && (
          <p className="text-muted">
            {t('{{more}} more will show as you deal with these.', {
              more: total - children.length,
            })}
          </p>
        )}
      </Section>
    )
  );
}
