import { CircleCheck, Clock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Monitoring } from '#contracts/safety/monitoring';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { CallLink } from '../../../components/call-link';
import { Section } from '../../../components/page';
import { cx } from '../../../lib/cx';
import { registerPath, rollPath } from '../../../lib/paths';
import { formatMoment, formatTime, useNow } from '../../../lib/time';
import { listed } from '../../../lib/words';
import { pupilPath } from '../../school/roster/paths';
import { ShortList } from '../../../components/short-list';

const ROW = 'flex items-center gap-2';
const TARGET = 'min-h-11 min-w-0 flex-1 py-2 text-left leading-tight';

interface PanelProps<Item> {
  title: string;
  lead: string;
  /** What is said when there are none. */
  calm?: string;
  items: Item[];
  children: (item: Item) => ReactElement;
}

function Panel<Item>({ title, lead, calm, items, children }: PanelProps<Item>): ReactElement {
  const any = items.length > 0;
  return (
    <Section card title={any ? `${title} (${items.length})` : title} lead={any && lead}>
      {any ? (
        <ShortList items={items} first={5} className="-my-1 divide-y divide-line">
          {children}
        </ShortList>
      ) : (
        <p className="flex gap-2 leading-snug text-muted">
          <CircleCheck size={18} className="mt-0.5 text-good-700" /> {calm}
        </p>
      )}
    </Section>
  );
}

function Lines({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <>
      <span className="block font-semibold text-brand-700 in-disabled:text-ink">{name}</span>{' '}
      <span className="block text-sm leading-tight text-muted">{children}</span>
    </>
  );
}

function Late(): ReactElement {
  return (
    <Badge tone="warn" icon={Clock}>
      {t('Late')}
    </Badge>
  );
}

interface Props {
  morning: Monitoring;
  school: SchoolView;
  onOpen: (issueId: string) => void;
}

/** The ways in which a missing child could still go unnoticed. */
export function LooseEnds({ morning, school, onOpen }: Props): ReactElement {
  const now = useNow();
  const anyRolls = morning.rollsNotTaken.length > 0;
  return (
    <div
      className={cx(
        'grid grid-cols-1 items-start gap-3',
        anyRolls ? 'xl:grid-cols-2' : 'xl:grid-cols-3',
      )}
    >
      <Panel
        title={t('Registers not taken')}
        lead={t('No absence is known until they are')}
        calm={
          morning.registers.expected > 0 ? t('Every register is in.') : t('None is expected today.')
        }
        items={morning.registersNotTaken}
      >
        {({ classId, className, marked, enrolled, teachers, bellAt, late }) => (
          <li key={classId} className={ROW}>
            <Link to={registerPath(classId)} className={TARGET}>
              <Lines name={t('Class {{className}}', { className })}>
                {t('{{marked}} of {{enrolled}} marked · {{teachers}}', {
                  marked,
                  enrolled,
                  teachers: listed(teachers) || t('No class teacher'),
                })}
              </Lines>
            </Link>
            {late && <Late />}
            {Date.parse(bellAt) > now && (
              <Badge tone="neutral" icon={Clock}>
                {formatTime(bellAt, school.timeZone)}
              </Badge>
            )}
          </li>
        )}
      </Panel>
      {anyRolls && (
        <Panel
          title={t('Roll calls not taken')}
          lead={t('Nobody has counted these classes')}
          items={morning.rollsNotTaken}
        >
          {({ classId, className, rollCallId, name, dueAt, teachers, late }) => (
            <li key={classId + rollCallId} className={ROW}>
              <Link to={rollPath(classId, rollCallId)} className={TARGET}>
                <Lines name={`${t('Class {{className}}', { className })} · ${name}`}>
                  {formatTime(dueAt, school.timeZone)} · {listed(teachers) || t('No class teacher')}
                </Lines>
              </Link>
              {late && <Late />}
            </li>
          )}
        </Panel>
      )}
      <Panel
        title={t('Unreachable families')}
        lead={
          school.voiceIsOn
            ? t(
                'No message reaches them. Those with a number are rung for a missing child. Add an address.',
              )
            : t('No alert can reach them. Add an address.')
        }
        calm={t('Every family has an address for alerts. Only an answer shows that it works.')}
        items={morning.unreachable}
      >
        {({ studentId, name, className, phone }) => (
          <li key={studentId} className={ROW}>
            <Link to={pupilPath(studentId)} className={TARGET}>
              <Lines name={name}>
                {className} · {phone ?? t('No phone')}
              </Lines>
            </Link>
            {phone && (
              <CallLink phone={phone}>
                <span className="sr-only">{t("Call {{name}}'s family", { name })}</span>
              </CallLink>
            )}
          </li>
        )}
      </Panel>
      <Panel
        title={t('Failed deliveries')}
        lead={t('The latest, in the last 24 hours')}
        calm={t('None in the last 24 hours.')}
        items={morning.failedDeliveries}
      >
        {({ id, issueId, studentName, recipient, at, outcome }) => (
          <li key={id} className={ROW}>
            <button
              type="button"
              className={TARGET}
              disabled={!issueId}
              onClick={() => issueId && onOpen(issueId)}
            >
              <Lines name={studentName}>
                {t('{{at}}, to {{recipient}}: {{outcome}}', {
                  at: formatMoment(at, school.timeZone, school.today),
                  recipient: recipient ?? t('the family'),
                  outcome,
                })}
              </Lines>
            </button>
          </li>
        )}
      </Panel>
    </div>
  );
}
