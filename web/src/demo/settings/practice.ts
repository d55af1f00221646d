export const practiceSettings = {};
