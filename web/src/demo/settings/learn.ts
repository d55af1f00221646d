export const learnSettings = {};
