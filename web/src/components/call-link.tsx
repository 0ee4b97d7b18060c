import { Phone } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { buttonClass } from './button';

export function CallLink({
  phone,
  urgent,
  children,
}: {
  phone: string;
  urgent?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <a href={`tel:+91${phone}`} className={buttonClass(urgent ? 'danger' : 'secondary')}>
      <Phone size={18} />
      {children}
    </a>
  );
}
