import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';

/** A column heading's icon and `aria-sort`, by how the table is sorted. */
export const SORTS = {
  asc: { icon: ArrowUp, aria: 'ascending' },
  desc: { icon: ArrowDown, aria: 'descending' },
  none: { icon: ChevronsUpDown, aria: undefined },
} as const;
