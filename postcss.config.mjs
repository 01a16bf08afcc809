/** Lightning CSS's `Features.DirSelector`. It would guess direction from language, and Tailwind has a better fallback. */
const DIR_SELECTOR = 4;

// Tailwind lowers only its own files, and only as far as Safari 16.4. Lightning CSS takes all to `.browserslistrc`.
export default {
  plugins: {
    "@tailwindcss/postcss": { optimize: true },
    "postcss-lightningcss": { lightningcssOptions: { exclude: DIR_SELECTOR } },
  },
};
