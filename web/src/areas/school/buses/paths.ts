export const BUS_SETUP_PATH = '/school-dashboard/bus-setup';

export function busSetupPath(busId: string): string {
  return `${BUS_SETUP_PATH}/${busId}`;
}
