import { admin, officeRecord, officesOwn } from './kinds.js';

export const whatsappRules = {
  'GET /whatsapp-consents': officesOwn(),
  'POST /whatsapp-consents': officeRecord(({ guardian }) => ({
    contactIds: [guardian],
    agreed: false,
  })),
  'GET /admin/paid-messages': admin(),
  'PUT /admin/schools/:id/message-cap': admin(() => ({ cap: null })),
};
