import { Phone } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { buttonClass } from './button';

export function CallLink({
  phone,
  children,
}: {
  phone: string;
  children: ReactNode;
}): ReactElement {
  return (
    <a href={`tel:+91${phone}`} className={buttonClass('secondary')}>
      <Phone size={18} />
      {children}
    </a>
  );
}
