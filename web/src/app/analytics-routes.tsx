import type { RouteObject } from 'react-router-dom';

export const schoolAnalyticsTabs: RouteObject[] = [];

export const parentAnalyticsTabs: RouteObject[] = [];
