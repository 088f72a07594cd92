/** POST a file's bytes here, with its name in the `name` query parameter. Answers `{ path }`. */
export const UPLOAD_PATH = '/upload';

/** GET a file that a job wrote for download, with its path in the `path` query parameter. */
export const DOWNLOAD_PATH = '/download';

export const RPC_PATH = '/rpc';
