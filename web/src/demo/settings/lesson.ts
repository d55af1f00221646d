export const lessonSettings = {};
