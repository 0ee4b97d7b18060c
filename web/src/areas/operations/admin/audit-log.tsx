import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Section } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { api } from '../../../lib/api';
import { auditWording } from './audit-wording';
import { serviceMoment } from './service-time';

export function AuditLog(): ReactElement {
  return (
    <Section title={t('Audit log')} lead={t('Every admin action, newest first.')}>
      <PagedList
        label={t('Audit log')}
        queryKey={['admin', 'audit']}
        fetchPage={(query) => api('GET /admin/audit', { query })}
        failure={t('The audit log could not be loaded')}
        empty={t('Nothing yet. Whatever an admin does will be listed here.')}
      >
        {({ at, admin, action, subject }) => (
          <div className="flex justify-between gap-x-6 gap-y-1 leading-snug max-md:flex-col">
            <div className="min-w-0">
              <p className="font-semibold first-letter:uppercase">{auditWording(action)}</p>
              <p>{auditWording(subject)}</p>
            </div>
            <div className="shrink-0 text-sm text-muted md:text-right">
              <time dateTime={at}>{serviceMoment(at)}</time>
              <p>{auditWording(admin)}</p>
            </div>
          </div>
        )}
      </PagedList>
    </Section>
  );
}
