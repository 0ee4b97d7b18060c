export const CARDS_PATH = '/school-dashboard/cards';
