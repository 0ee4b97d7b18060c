/**
 * A line for each language: its name in its own script, and the Fontsource package and subset that
 * draw that script. The rest of a language is its catalogues.
 */
export const LANGUAGE_TABLE = {
  en: { name: 'English', typeface: 'mukta/latin' },
  hi: { name: 'हिंदी', typeface: 'mukta/devanagari' },
  mr: { name: 'मराठी', typeface: 'mukta/devanagari' },
  bn: { name: 'বাংলা', typeface: 'hind-siliguri/bengali' },
  ta: { name: 'தமிழ்', typeface: 'mukta-malar/tamil' },
  te: { name: 'తెలుగు', typeface: 'hind-guntur/telugu' },
};
