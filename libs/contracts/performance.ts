export const performanceRoutes = {} as const;
