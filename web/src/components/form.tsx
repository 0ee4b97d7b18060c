import type { ReactElement, ReactNode } from 'react';

interface Props {
  onSubmit: () => void;
  className?: string;
  children: ReactNode;
}

/** Without the browser's own checks, whose messages would not follow the page's language. */
export function Form({
  onSubmit,
  className = 'flex flex-col gap-4',
  children,
}: Props): ReactElement {
  return (
    <form
      noValidate
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
