import type { ReactElement } from 'react';
import type { Guardian } from '#contracts/roster';
import { CallLink } from '../../components/call-link';
import { Notice } from '../../components/notice';

export function GuardianList({ guardians }: { guardians: Guardian[] }): ReactElement {
  if (guardians.length === 0) {
    return (
      <Notice tone="warn" title="No guardian on record">
        Nobody at home can be told. Add a contact to the roster.
      </Notice>
    );
  }
  return (
    <ol
      aria-label="Guardians, in calling order"
      className="flex flex-col gap-2 border-b border-line pb-3"
    >
      {guardians.map(({ name, phone, email }, index) => (
        <li key={index} className="flex items-center gap-2">
          <div className="min-w-0 flex-1 leading-tight">
            <p className="font-semibold">{name ?? 'Guardian'}</p>
            <p className="text-sm text-muted">
              {phone ? (index === 0 ? 'Call first' : 'Call next') : (email ?? 'No phone or email')}
            </p>
          </div>
          {phone && (
            <CallLink phone={phone}>
              <span className="sr-only">Call {name} on</span> {phone}
            </CallLink>
          )}
        </li>
      ))}
    </ol>
  );
}
