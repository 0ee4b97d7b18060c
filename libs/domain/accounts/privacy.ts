/** Raise it when the privacy notice changes in substance: every parent is then asked again. */
export const NOTICE_VERSION = 2;
