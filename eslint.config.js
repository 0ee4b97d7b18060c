import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const source = ['{api,worker,libs,cli,checks,load-tests,web/src}/**/*.{js,ts,tsx}'];
// Outside every tsconfig, so there are no types to lint them with.
const tests = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**'];
const OLD_BROWSER_SCRIPT = 'web/build/old-browser.js';

export default defineConfig(
  globalIgnores(['dist/', 'coverage/', 'load-tests/reports/', '**/*.generated.ts']),
  js.configs.recommended,
  {
    ignores: [OLD_BROWSER_SCRIPT],
    extends: [tseslint.configs.strict],
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      // A Nest module is an empty class with a decorator.
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: source,
    ignores: tests,
    extends: [tseslint.configs.strictTypeCheckedOnly],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // Nest and MikroORM declare as classes what they document as plain options.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowAny: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  {
    files: source,
    // The JavaScript has its types in JSDoc, which tsc reads and this rule does not.
    ignores: [...tests, '**/*.js'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    // The import rules keep I/O out of the domain, but cannot see what needs no import.
    files: ['libs/domain/**'],
    ignores: tests,
    rules: { 'no-restricted-globals': ['error', 'fetch', 'process', 'console'] },
  },
  {
    files: tests,
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    files: ['web/**/*.{js,ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser },
  },
  {
    // Served as it is written, to browsers that know nothing newer.
    files: [OLD_BROWSER_SCRIPT],
    languageOptions: { ecmaVersion: 5, sourceType: 'script' },
  },
  {
    files: ['{api,worker,libs,cli}/**/*.ts'],
    // These build SQL from a checked statement, a cursor or PostgreSQL's catalogue.
    ignores: [...tests, '**/{paging,sheet,delete-school,check-target,run-statement}.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          '[callee.property.name=queryUnchecked]',
          '[callee.property.name=query][typeArguments]',
        ].map((call) => ({
          selector: `CallExpression${call}`,
          message:
            'Give `query` a constant text, and `npm run queries` checks it and types its rows.',
        })),
      ],
    },
  },
  {
    files: ['web/src/**/*.tsx'],
    ignores: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'JSXText',
          'JSXAttribute[name.name=/^(aria-label|alt|label|title|placeholder)$/] > Literal',
        ].map((node) => ({
          selector: `${node}[value=/[a-z]{2,} +[a-z]{2,}|^\\s*(?!Haazir)[A-Z][a-z]+\\s*$/]`,
          message: 'Pass it through t(), so that it has its Hindi.',
        })),
      ],
    },
  },
);
