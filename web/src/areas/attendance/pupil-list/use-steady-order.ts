import { useState } from 'react';

/** The rows in the order first seen, with newcomers last, so that none moves under a thumb. */
export function useSteadyOrder<Row extends { studentId: string }>(rows: Row[]): Row[] {
  const [order, setOrder] = useState(() => rows.map((row) => row.studentId));
  const known = new Set(order);
  const newcomers = rows.map((row) => row.studentId).filter((id) => !known.has(id));
  if (newcomers.length > 0) setOrder([...order, ...newcomers]);
  const byId = new Map(rows.map((row) => [row.studentId, row]));
  return order.flatMap((id) => byId.get(id) ?? []);
}
