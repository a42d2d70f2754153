/** The package that holds an input of the bundle, as `{ folder, name }`. Undefined for a file of our own. */
export function packageOf(input) {
  const [, folder, name] = /^(.*node_modules\/((?:@[^/]+\/)?[^/]+))\//.exec(input) ?? [];
  return folder && { folder, name };
}
