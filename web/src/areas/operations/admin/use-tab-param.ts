import { useAddress } from '../../../components/use-address';

/** A choice kept in the address, so that it survives a reload and can be linked to. */
export function useTabParam<Value extends string>(
  name: string,
  tabs: readonly { value: Value }[],
): [Value | undefined, (value: Value | undefined) => void] {
  const [search, change] = useAddress();
  const chosen = tabs.find(({ value }) => value === search.get(name));
  return [chosen?.value, (value) => change({ [name]: value })];
}
