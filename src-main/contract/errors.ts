export type ErrorCode =
  | 'INVALID_INPUT'
  | 'NOT_FOUND'
  | 'ALREADY_EXISTS'
  | 'LIMIT_EXCEEDED'
  | 'NEWER_FORMAT'
  | 'BUSY'
  | 'FILE_SYSTEM'
  | 'NETWORK'
  | 'CANCELLED'
  | 'WORKER_DIED'
  | 'DEVICE_FAILED'
  | 'INTERNAL';

/** An error as it crosses a process boundary or rests in the database. */
export interface Failure {
  code: ErrorCode;
  message: string;
  /** Facts that let an interface offer a way out, such as both line counts. */
  details?: Record<string, unknown>;
}

/** An error for the user: its message names the cause, the place and what to do. */
export class YantaError extends Error implements Failure {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details?: Record<string, unknown>,
  ) {
    super(message);
  }

  static from({ code, message, details }: Failure): YantaError {
    return new YantaError(code, message, details);
  }
}

const NO_PERMISSION = 'may not be read or written. Check its permissions.';
const DISK_FULL = 'cannot be written because the disk is full. Free some space and try again.';
const FILE_SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'does not exist. Check the path.',
  EISDIR: 'is a folder where a file is needed.',
  ENOTDIR: 'has a file where a folder is needed. Check the path.',
  EEXIST: 'is already there. Choose another name.',
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EROFS: NO_PERMISSION,
  SQLITE_READONLY: NO_PERMISSION,
  SQLITE_CANTOPEN: NO_PERMISSION,
  ENOSPC: DISK_FULL,
  SQLITE_FULL: DISK_FULL,
  SQLITE_NOTADB: 'is not a Yanta project file. Restore it from a copy.',
  SQLITE_CORRUPT: 'is damaged. Restore it from a copy.',
};

/** Words whatever was thrown for the user. */
export function toFailure(error: unknown): Failure {
  if (error instanceof YantaError) {
    return { code: error.code, message: error.message, details: error.details };
  }
  const { code = '', path, message } = Object(error) as Partial<Record<string, string>>;
  if (code in FILE_SYSTEM_CAUSES) {
    const subject = path ?? (code.startsWith('SQLITE') ? 'The project file' : 'The file');
    return { code: 'FILE_SYSTEM', message: `${subject} ${FILE_SYSTEM_CAUSES[code]}` };
  }
  return { code: 'INTERNAL', message: `Unexpected error: ${message ?? String(error)}` };
}
