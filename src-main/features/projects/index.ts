export { closeProject, createProject, describeProject, openProject, projectId } from './project';
export { UserSettings } from './user-settings';
