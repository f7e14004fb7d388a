import js from '@eslint/js';
import globals from 'globals';

const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
  property,
  message: "Players' text must stay text. Use textContent.",
}));

export default [
  { ignores: ['target'] },
  js.configs.recommended,
  {
    rules: {
      complexity: ['error', 15],
      curly: 'error',
      eqeqeq: 'error',
      'max-len': ['error', 120],
      'no-restricted-properties': ['error', ...markup],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['main/**'], languageOptions: { globals: globals.browser } },
  { files: ['test/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
