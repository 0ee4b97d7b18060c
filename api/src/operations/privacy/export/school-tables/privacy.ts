import { selection } from '../sheet.js';
import { PARENTS } from './school-sql.js';

export const PRIVACY = {
  consent: selection(
    'consents',
    'Each parent, and the versions of the privacy notice that they agreed to. Blank is none.',
    `select a.id as account_id, a.name, a.email, t.notice_version, t.language, t.given_at
     from account a left join consent t on t.account_id = a.id where a.id in (${PARENTS})
     order by a.name, a.id, notice_version`,
  ),
  withdrawn_consent: selection(
    'withdrawn-consents',
    'Consents that ended when a parent deleted their account.',
    `select id, account_id, contact_id, notice_version, language, given_at, withdrawn_at
     from withdrawn_consent where school_id = $1 order by withdrawn_at`,
  ),
  erasure: selection(
    'erasures',
    'When a pupil was erased, and by whom.',
    `select id, erased_by, erased_at from erasure where school_id = $1 order by erased_at`,
  ),
  access_record: selection(
    'access-record',
    'Who exported or erased records, and when.',
    `select id, at, account_id, role, action from access_record where school_id = $1 order by at`,
  ),
};
