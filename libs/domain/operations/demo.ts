/** These sign in only while demo mode is on. */
export const DEMO_ACCOUNTS = {
  parent: { email: 'parent@demo.example', password: 'haazir-demo' },
  school: { email: 'school@demo.example', password: 'haazir-demo' },
  teacher: { email: 'teacher@demo.example', password: 'haazir-demo' },
  guard: { email: 'guard@demo.example', password: 'haazir-demo' },
  admin: { email: 'admin@demo.example', password: 'haazir-demo' },
} as const;
