export const fileNameOf = (uri: string): string => {
  const [path] = uri.split(/[?#]/, 1);
  const name = path.slice(path.search(/[^/:]*$/));
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
};
