export const backupRoutes = {};
