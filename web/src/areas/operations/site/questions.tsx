import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export interface Question {
  question: string;
  answer: ReactNode;
}

export function Questions({ items }: { items: Question[] }): ReactElement {
  return (
    <div className="card divide-y divide-line">
      {items.map(({ question, answer }) => (
        <details key={question} className="group">
          <summary className="flex min-h-14 list-none items-center justify-between gap-3 rounded-2xl px-5 py-3 text-lg leading-snug font-semibold [&::-webkit-details-marker]:hidden">
            {question}
            <ChevronDown size={20} className="text-muted transition group-open:rotate-180" />
          </summary>
          <p className="px-5 pb-4 text-base text-muted">{answer}</p>
        </details>
      ))}
    </div>
  );
}
