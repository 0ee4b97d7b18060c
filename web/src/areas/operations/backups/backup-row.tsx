import { Check, CircleAlert, Clock, LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import type { BackupEntry } from '#contracts/operations/backups';
import { t, tAs } from '#domain/language';
import { Badge } from '../../../components/badge';
import { serviceMoment } from '../admin/service-time';

const KINDS = {
  nightly: t('Nightly'),
  admin: t('By an admin'),
  command: t('From the command line'),
};

const STATES = {
  waiting: { tone: 'warn', icon: Clock, label: tAs('backup', 'Waiting') },
  running: { tone: 'warn', icon: LoaderCircle, label: tAs('backup', 'Running') },
  done: { tone: 'good', icon: Check, label: tAs('backup', 'Done') },
  failed: { tone: 'danger', icon: CircleAlert, label: tAs('backup', 'Failed') },
} as const;

function formatSize(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

export function BackupRow({ backup }: { backup: BackupEntry }): ReactElement {
  const { at, kind, state, bytes, file, error } = backup;
  const { tone, icon, label } = STATES[state];
  return (
    <li className="flex flex-col gap-1 py-3 leading-snug last:pb-0">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <time dateTime={at} className="font-semibold">
            {serviceMoment(at)}
          </time>
          <p className="text-sm text-muted">
            {[KINDS[kind], bytes && formatSize(bytes)].filter(Boolean).join(' · ')}
          </p>
        </div>
        <Badge tone={tone} icon={icon}>
          {label}
        </Badge>
      </div>
      {state === 'waiting' && (
        <p className="text-sm text-muted">{t('It starts as soon as a worker is running.')}</p>
      )}
      {state === 'done' && <code className="text-xs wrap-anywhere text-muted">{file}</code>}
      {error && (
        <p lang="en" className="text-sm wrap-anywhere text-danger-700">
          {error}
        </p>
      )}
    </li>
  );
}
