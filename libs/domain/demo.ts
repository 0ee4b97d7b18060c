/** These sign in only while demo mode is on. */
export const DEMO_ACCOUNTS = {
  parent: { email: 'parent@demo.example', password: 'haazir-demo' },
  school: { email: 'school@demo.example', password: 'haazir-demo' },
} as const;
