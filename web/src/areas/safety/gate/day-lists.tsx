import { OctagonX } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { GateDay } from '#contracts/safety/gate';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { DialogButton } from '../../../components/dialog-button';
import { TextField } from '../../../components/field';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { formatTime } from '../../../lib/time';
import { collectedBy, formatPassTime } from '../passes/pass-state';

type Release = GateDay['releases'][number];

export function Stops({ day: { stops, timeZone } }: { day: GateDay }): ReactElement | null {
  if (stops.length === 0) return null;
  return (
    <Notice tone="danger" icon={OctagonX} title={t('Barred adults who came today')}>
      <ul className="flex flex-col gap-1">
        {stops.map(({ id, at, adultName, name, className, by }) => (
          <li key={id}>
            {t('{{time}}: {{adult}}, for {{name}} ({{className}}). Recorded by {{by}}.', {
              ...{ name, className, by, time: formatTime(at, timeZone) },
              adult: adultName ?? t('a guardian'),
            })}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export function Expected({ day: { expected } }: { day: GateDay }): ReactElement {
  return (
    <List title={t('Passes for today')} empty={t('Nobody has a pass for the rest of today.')}>
      {expected.map((pass) => (
        <Line key={pass.studentId} {...pass} time={formatPassTime(pass.time)}>
          <p>{collectedBy(pass.collectorName)}</p>
        </Line>
      ))}
    </List>
  );
}

export function Releases({ day: { releases, timeZone } }: { day: GateDay }): ReactElement {
  return (
    <List title={t('Released today')} empty={t('Nobody has been released at the gate today.')}>
      {releases.map((release) => (
        <Line key={release.id} {...release} time={formatTime(release.at, timeZone)}>
          <div className="flex items-center justify-between gap-2">
            <div className="min-w-0">
              {release.handedTo === 'barred' ? (
                <p className="font-semibold text-danger-700">
                  {t('Taken by {{name}}, who is barred', {
                    name: release.toName ?? t('a guardian'),
                  })}
                </p>
              ) : (
                <p>
                  {release.handedTo === 'alone'
                    ? t('Went home alone')
                    : collectedBy(release.toName)}
                </p>
              )}
              <p className="text-sm text-muted">
                {[release.by, release.reason].filter(Boolean).join(': ')}
              </p>
            </div>
            {release.mayVoid && (
              <DialogButton variant="quiet" className="-mr-4 shrink-0" label={t('A mistake?')}>
                {(close) => <VoidDialog release={release} onClose={close} />}
              </DialogButton>
            )}
          </div>
        </Line>
      ))}
    </List>
  );
}

function List({
  title,
  empty,
  children,
}: {
  title: string;
  empty: string;
  children: ReactElement[];
}): ReactElement {
  return (
    <Section card title={title}>
      {children.length > 0 ? (
        <ul className="-my-2 divide-y divide-line">{children}</ul>
      ) : (
        <p className="leading-snug text-muted">{empty}</p>
      )}
    </Section>
  );
}

function Line({
  name,
  className,
  time,
  children,
}: {
  name: string;
  className: string;
  time: string;
  children: ReactNode;
}): ReactElement {
  return (
    <li className="py-2.5 leading-snug">
      <div className="flex justify-between gap-3">
        <p className="min-w-0 font-semibold">
          {name} <span className="font-normal text-muted">· {className}</span>
        </p>
        <p className="text-muted">{time}</p>
      </div>
      {children}
    </li>
  );
}

function VoidDialog({
  release: { id, name },
  onClose,
}: {
  release: Release;
  onClose: () => void;
}): ReactElement {
  const [reason, setReason] = useState('');
  const undo = useSave(
    ['issues'],
    () => api('POST /sightings/:id/void', { params: { id }, body: { reason } }),
    t('The release is taken back'),
    onClose,
  );
  return (
    <ActionDialog
      title={t('Was {{name}} released by mistake?', { name })}
      description={t(
        'Only if the child never left. Guardians who were told get a correction, and a pass stays used.',
      )}
      action={t('Take back the release')}
      mutation={undo}
      onClose={onClose}
    >
      <TextField label={t('Reason')} required maxLength={300} value={reason} onChange={setReason} />
    </ActionDialog>
  );
}
