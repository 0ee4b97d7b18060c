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
  return (
    <a href={`tel:+91${phone}`} className={buttonClass(urgent ? 'danger' : 'secondary', className)}>
      <Phone size={18} />
      {children}
    </a>
  );
}
