import type { ReactElement } from 'react';
import type { InboxMailView } from '#contracts/operations/demo';

export function isSms({ to }: InboxMailView): boolean {
  return !to.includes('@');
}

export function titleOf(mail: InboxMailView): string {
  return isSms(mail) ? mail.subject.replace(/^SMS: (Haazir: )?/, '') : mail.subject;
}

/** An SMS as a phone shows it. Splitting on a captured link leaves the links at the odd places. */
export function TextMessage({ text }: { text: string }): ReactElement {
  return (
    <div className="flex-1 overflow-y-auto bg-paper p-4">
      <p className="max-w-sm rounded-3xl rounded-bl-md border border-line bg-white px-4 py-3 leading-snug wrap-anywhere whitespace-pre-wrap">
        {text.split(/(https?:\/\/\S+)/).map((part, index) =>
          index % 2 === 0 ? (
            part
          ) : (
            <a key={index} href={part} target="_blank" rel="noreferrer" className="link">
              {part}
            </a>
          ),
        )}
      </p>
    </div>
  );
}
