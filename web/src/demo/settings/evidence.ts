export const evidenceSettings = {};
