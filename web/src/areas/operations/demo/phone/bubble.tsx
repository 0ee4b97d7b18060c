import { CheckCheck, Reply } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PhoneMessage } from '#contracts/operations/demo';
import { api } from '../../../../lib/api';
import { cx } from '../../../../lib/cx';
import { usePhoneAction } from './queries';
import { timeOf } from './words';

export function Bubble({ message }: { message: PhoneMessage }): ReactElement {
  const { id, channel, text, buttons, isFromPhone, at } = message;
  const press = usePhoneAction((index: number) =>
    api('POST /demo/messages/:id/button', { params: { id }, body: { index } }),
  );
  const incoming = channel === 'sms' ? 'bg-wash' : 'bg-white shadow-card';
  return (
    <article
      className={cx(
        'max-w-[88%] shrink-0 animate-rise overflow-hidden rounded-2xl',
        isFromPhone ? 'self-end rounded-tr-sm bg-good-200' : `self-start rounded-tl-sm ${incoming}`,
      )}
    >
      <p className="px-3 pt-2 leading-snug wrap-anywhere whitespace-pre-wrap">
        {/* Splitting on a captured link leaves the links at the odd places. */}
        {text.split(/(https?:\/\/\S+)/).map((part, index) =>
          index % 2 === 0 ? (
            part
          ) : (
            <a
              key={index}
              href={part}
              target="_blank"
              rel="noreferrer"
              className="text-info-700 underline"
            >
              {part}
            </a>
          ),
        )}
      </p>
      <p
        className={cx(
          'flex items-center justify-end gap-1 px-3 pb-1 text-xs',
          !isFromPhone && 'text-muted',
        )}
      >
        {timeOf(at)}
        {isFromPhone && <CheckCheck size={15} className="text-info-700" />}
      </p>
      {buttons.map((label, index) => (
        <button
          key={label}
          type="button"
          aria-disabled={press.isPending}
          onClick={() => press.isPending || press.mutate(index)}
          className="flex min-h-11 w-full items-center justify-center gap-2 border-t border-line px-3 font-semibold text-info-700 -outline-offset-2 hover:bg-info-50 aria-disabled:cursor-wait"
        >
          <Reply size={17} />
          {label}
        </button>
      ))}
    </article>
  );
}
