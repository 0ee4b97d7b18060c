import type { RouteObject } from 'react-router-dom';

export const schoolExamsTabs: RouteObject[] = [];

export const parentExamsTabs: RouteObject[] = [];
