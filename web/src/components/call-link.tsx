import { Phone } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { buttonClass } from './button';

interface Props {
  phone: string;
  urgent?: boolean;
  className?: string;
  children: ReactNode;
}

export function CallLink({ phone, urgent, className, children }: Props): ReactElement {
  const number = phone.startsWith('+') ? phone : `+91${phone}`;
  return (
    <a href={`tel:${number}`} className={buttonClass(urgent ? 'danger' : 'secondary', className)}>
      <Phone size={18} />
      {children}
    </a>
  );
}
