/** Finds the S3 URIs inside a longer text, such as a command. */
export const S3_URIS = /s3[an]?:\/\/[^\s"',;]+/g;

/** The key of a bucket's own URI is empty. */
export function parseS3Uri(uri: string): { bucket: string; key: string } | undefined {
  const [, bucket, key = ''] = /^s3[an]?:\/\/([\w.-]+)(?:\/(.*))?$/.exec(uri) ?? [];
  return bucket === undefined ? undefined : { bucket, key };
}

/** The provider drops the leading slashes of an object's `key`. */
export function storedKey(key: string): string {
  return key.replace(/^\/+/, '');
}

/** EMR reports an `s3://` log URI back as `s3n://`. Both name the same place, and the AWS CLI takes only the first. */
export function withS3Scheme(uri: string): string {
  return uri.replace(/^s3n:/, 's3:');
}
