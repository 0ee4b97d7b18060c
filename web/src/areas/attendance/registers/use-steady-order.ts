import { useState } from 'react';
import type { RegisterRow } from '#contracts/attendance/marks';

/** The rows in the order first seen, with newcomers last, so that none moves under a thumb. */
export function useSteadyOrder(rows: RegisterRow[]): RegisterRow[] {
  const [order, setOrder] = useState(() => rows.map((row) => row.studentId));
  const newcomers = rows.map((row) => row.studentId).filter((id) => !order.includes(id));
  if (newcomers.length > 0) setOrder([...order, ...newcomers]);
  const byId = new Map(rows.map((row) => [row.studentId, row]));
  return order.flatMap((id) => byId.get(id) ?? []);
}
