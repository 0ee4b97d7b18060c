/** Adds the city and state, unless the school already typed them into its address. */
export function fullAddress(school: Record<'address' | 'city' | 'state', string>): string {
  const typed = school.address.split(',').map((part) => part.trim().toLowerCase());
  const rest = [school.city, school.state].filter((part) => !typed.includes(part.toLowerCase()));
  return [school.address, ...new Set(rest)].join(', ');
}
