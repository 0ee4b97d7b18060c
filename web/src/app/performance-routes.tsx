import type { RouteObject } from 'react-router-dom';

export const schoolPerformanceTabs: RouteObject[] = [];

export const parentPerformanceTabs: RouteObject[] = [];
