import type { RouteObject } from 'react-router-dom';

export const schoolReportsTabs: RouteObject[] = [];

export const parentReportsTabs: RouteObject[] = [];
