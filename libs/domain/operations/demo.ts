/** These sign in only while demo mode is on. */
export const DEMO_ACCOUNTS = {
  parent: { email: 'parent@demo.example', password: 'haazir-demo' },
  school: { email: 'school@demo.example', password: 'haazir-demo' },
  teacher: { email: 'teacher@demo.example', password: 'haazir-demo' },
  guard: { email: 'guard@demo.example', password: 'haazir-demo' },
  attendant: { email: 'attendant@demo.example', password: 'haazir-demo' },
  admin: { email: 'admin@demo.example', password: 'haazir-demo' },
} as const;

/** Indian mobile numbers begin with 6 to 9, so none of these is a real one. */
export const DEMO_MOBILES = {
  parent: '5550000361',
  school: '5550009101',
  teacher: '5550009102',
  guard: '5550009103',
  attendant: '5550009104',
} as const;

/** A guardian with no email and no account, who reads Marathi. */
export const MOBILE_ONLY = {
  phone: '5550000382',
  dateOfBirth: '2016-01-15',
} as const;
