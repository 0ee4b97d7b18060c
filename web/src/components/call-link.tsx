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
  // A helpline such as 112 takes no country code.
  const number = /^\d{10}$/.test(phone) ? `+91${phone}` : phone;
  return (
    <a href={`tel:${number}`} className={buttonClass(urgent ? 'danger' : 'secondary', className)}>
      <Phone size={18} />
      {children}
    </a>
  );
}
