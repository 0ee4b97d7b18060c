import { useSearchParams } from 'react-router-dom';

/** A choice kept in the address, so that it survives a reload and can be linked to. */
export function useTabParam<Value extends string>(
  name: string,
  tabs: readonly { value: Value }[],
): [Value | undefined, (value: Value | undefined) => void] {
  const [params, setParams] = useSearchParams();
  function choose(value: Value | undefined): void {
    const next = new URLSearchParams(params);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }
  return [tabs.find(({ value }) => value === params.get(name))?.value, choose];
}
