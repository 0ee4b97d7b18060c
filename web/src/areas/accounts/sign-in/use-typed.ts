import { useState } from 'react';

interface Typed<Values> {
  values: Values;
  edit: (change: Partial<Values>) => void;
  /** Why the values were not sent. */
  fault: string | null;
  setFault: (fault: string) => void;
}

/** A short form's values. An edit clears its fault, and the API's refusal of `request`. */
export function useTyped<Values extends object>(
  first: Values,
  request: { isError: boolean; reset: () => void },
): Typed<Values> {
  const [values, setValues] = useState(first);
  const [fault, setFault] = useState<string | null>(null);
  function edit(change: Partial<Values>): void {
    setValues({ ...values, ...change });
    setFault(null);
    if (request.isError) request.reset();
  }
  return { values, edit, fault, setFault };
}
