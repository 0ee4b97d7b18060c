import type { ReactElement, ReactNode, Ref } from 'react';

interface Props {
  onSubmit: () => void;
  /** Whether the browser checks `required` and the like. Its messages ignore the page's language. */
  browserChecks?: boolean;
  className?: string;
  ref?: Ref<HTMLFormElement>;
  children: ReactNode;
}

export function Form({ onSubmit, browserChecks, ...rest }: Props): ReactElement {
  return (
    <form
      noValidate={!browserChecks}
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      {...rest}
    />
  );
}
