import { inject, type InjectionKey } from 'vue';
import type { ProjectInfo } from '#main/contract/projects';
import type { Api } from './connection';

export const TOKEN: InjectionKey<string> = Symbol('token');
export const API: InjectionKey<Api> = Symbol('api');
export const PROJECT: InjectionKey<ProjectInfo> = Symbol('project');

export function injectRequired<T>(key: InjectionKey<T>): T {
  const value = inject(key);
  if (value === undefined) throw new Error(`No ${String(key)} is provided here.`);
  return value;
}

export function useApi(): Api {
  return injectRequired(API);
}

/** The open project. Its screens are made anew when another is opened, so it never changes. */
export function useProject(): ProjectInfo {
  return injectRequired(PROJECT);
}
