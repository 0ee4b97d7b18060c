import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function Logo(): ReactElement {
  return (
    <span className="inline-flex items-center gap-2.5 text-2xl leading-none font-bold tracking-tight">
      <img src="/favicon.svg" alt="" width={34} height={34} />
      Haazir
    </span>
  );
}

export function HomeLink({ className }: { className: string }): ReactElement {
  return (
    <Link to="/" className={className}>
      <Logo />
    </Link>
  );
}
