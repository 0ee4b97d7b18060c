export const privacyRoutes = {};
