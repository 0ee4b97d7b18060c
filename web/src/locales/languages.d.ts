/** Made by `web/build/languages.ts`. Importing a language adds its texts to `t`. */
declare module 'virtual:languages' {
  const languages: Partial<Record<string, () => Promise<unknown>>>;
  export default languages;
}
