import { bySchool, PARENTS, type Table } from './table.js';

export const PRIVACY: Record<string, Table> = {
  consent: {
    name: 'consents',
    about:
      'Each parent, and the versions of the privacy notice that they agreed to. Blank is none.',
    columns: [
      'a.id as account_id',
      'a.name',
      'a.email',
      't.notice_version',
      't.language',
      't.given_at',
    ],
    from: `account a left join consent t on t.account_id = a.id where a.id in (${PARENTS})
      order by a.name, a.id, notice_version`,
  },
  withdrawn_consent: {
    name: 'withdrawn-consents',
    about: 'Consents that ended when a parent deleted their account.',
    columns: [
      't.id',
      't.account_id',
      't.contact_id',
      't.notice_version',
      't.language',
      't.given_at',
      't.withdrawn_at',
    ],
    from: bySchool('withdrawn_consent', 'withdrawn_at'),
  },
  erasure: {
    name: 'erasures',
    about: 'When a pupil was erased, and by whom.',
    columns: ['t.id', 't.erased_by', 't.erased_at'],
    from: bySchool('erasure', 'erased_at'),
  },
  access_record: {
    name: 'access-record',
    about: 'Who exported or erased records, and when.',
    columns: ['t.id', 't.at', 't.account_id', 't.role', 't.action'],
    from: bySchool('access_record', 'at'),
  },
};
