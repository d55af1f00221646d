export const pathsSettings = {};
