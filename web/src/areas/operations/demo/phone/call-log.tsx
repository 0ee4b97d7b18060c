import { PhoneIncoming, PhoneMissed } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PhoneMessage } from '#contracts/operations/demo';
import { t } from '#domain/language';
import { ListEnd } from './list-end';
import type { Messages } from './queries';
import { timeOf } from './words';

export function CallLog({
  calls,
  older,
}: {
  calls: PhoneMessage[];
  older: Messages;
}): ReactElement {
  return (
    <>
      <h3 className="border-b border-line px-4 py-3 text-xl font-bold">{t('Calls')}</h3>
      <div
        role="group"
        aria-label={t('Calls')}
        tabIndex={0}
        className="flex flex-1 flex-col overflow-y-auto -outline-offset-2"
      >
        <ul className="divide-y divide-line">
          {calls.map((call) => (
            <CallLine key={call.id} call={call} />
          ))}
        </ul>
        <ListEnd app="voice" isEmpty={calls.length === 0} older={older} />
      </div>
    </>
  );
}

function CallLine({ call: { state, at, turns } }: { call: PhoneMessage }): ReactElement {
  const wasTaken = state === 'completed';
  const refused = state === 'busy' ? t('Declined call') : t('Missed call');
  return (
    <li className="flex gap-3 px-4 py-3 leading-snug">
      {wasTaken ? (
        <PhoneIncoming size={20} className="mt-0.5 text-good-700" />
      ) : (
        <PhoneMissed size={20} className="mt-0.5 text-danger-700" />
      )}
      <div className="min-w-0 flex-1">
        <p className="flex justify-between gap-2">
          <span className="font-semibold">{wasTaken ? t('Answered call') : refused}</span>
          <span className="text-sm text-muted">{timeOf(at)}</span>
        </p>
        {turns.map((turn, index) =>
          'said' in turn ? (
            <p key={index} lang={turn.language} className="text-sm text-muted">
              {turn.said}
            </p>
          ) : (
            <p key={index} className="text-sm font-semibold">
              {t('You pressed {{key}}', { key: turn.pressed })}
            </p>
          ),
        )}
      </div>
    </li>
  );
}
