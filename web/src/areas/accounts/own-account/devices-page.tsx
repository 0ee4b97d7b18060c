import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Monitor, Smartphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { Device } from '#contracts/accounts/own-account';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { ActionButton } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { api, wholeList } from '../../../lib/api';
import { toastFailure } from '../../../lib/mutations';
import { formatMoment } from '../../../lib/time';
import { AccountCard } from './account-card';
import { describeDevice } from './describe-device';

const queryKey = ['account', 'devices'];

export default function DevicesPage(): ReactElement {
  const query = useQuery({
    queryKey,
    queryFn: () => wholeList('GET /account/sessions'),
    staleTime: 0,
  });
  return (
    <AccountCard
      title={t('Signed-in Devices')}
      lead={t('If one is not yours, sign it out and change your password')}
    >
      <Loaded query={query} failure={t('Failed to load your devices')} rows={2}>
        {(devices) => (
          <>
            <ul aria-label={t('Devices')} className="-my-3 divide-y divide-line">
              {[...devices]
                .sort((a, b) => Number(b.current) - Number(a.current))
                .map((device) => (
                  <DeviceRow key={device.id} device={device} />
                ))}
            </ul>
            {devices.length === 1 && (
              <p className="text-muted">{t('You are not signed in anywhere else.')}</p>
            )}
          </>
        )}
      </Loaded>
    </AccountCard>
  );
}

function DeviceRow({ device }: { device: Device }): ReactElement {
  const client = useQueryClient();
  const signOut = useMutation({
    mutationFn: () => api('DELETE /account/sessions/:id', { params: { id: device.id } }),
    onSuccess: ({ message }) => toast.success(message),
    onError: toastFailure(t('The device was not signed out')),
    onSettled: () => client.invalidateQueries({ queryKey }),
  });
  const name = describeDevice(device.userAgent);
  const Icon = device.userAgent?.includes('Mobile') ? Smartphone : Monitor;
  // A sign-in belongs to a person and not to a school, so it is told in their own time.
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <li className="grid grid-cols-[auto_1fr_auto] items-center gap-x-3 py-3">
      <Icon className="text-brand-700" />
      <p className="min-w-0 leading-tight font-semibold">{name}</p>
      {device.current ? (
        <Badge tone="good">{t('This device')}</Badge>
      ) : (
        <ActionButton
          variant="secondary"
          aria-label={t('Sign out {{name}}', { name })}
          mutation={signOut}
        >
          {t('Sign out')}
        </ActionButton>
      )}
      <p className="col-span-2 col-start-2 text-sm text-muted">
        {t('Last used {{when}}', { when: formatMoment(device.lastUsedAt, timeZone) })}
        <br />
        {t('Signed in {{when}}', { when: formatMoment(device.signedInAt, timeZone) })}
      </p>
    </li>
  );
}
