import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

// The compat plugin cannot tell the type of an object, so it misses these members.
const NEWER_MEMBERS = [
  "checkVisibility",
  "computedStyleMap",
  "highlights",
  "inert",
  "requestSubmit",
  "setHTMLUnsafe",
  "showPicker",
  "showPopover",
  "startViewTransition",
  "togglePopover",
];

// And it does not know these.
const NEWER_STATICS = ["AbortSignal.any", "AbortSignal.timeout", "URL.canParse", "URL.parse"];

// The other folders of docs/assets that each may import from.
const MAY_IMPORT = {
  shared: [],
  frame: ["shared"],
  search: ["shared", "frame"],
  explorables: ["shared"],
  workshop: ["shared"],
  report: ["shared"],
};

const boundaries = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const group = ["../*", ...allowed.map((other) => `!../${other}`)];
  const message = "Code that several folders need belongs in docs/assets/shared.";
  return {
    files: [`docs/assets/${folder}/**`],
    rules: { "no-restricted-imports": ["error", { patterns: [{ group, message }] }] },
  };
});

// The oldest browser served is Safari 15.4: see `browserslist` in package.json.
export default [
  { ignores: ["*", "!docs/"] },
  js.configs.recommended,
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2022"],
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...NEWER_MEMBERS.map((property) => ({ property, message: "Safari 15.4 lacks it." })),
        ...NEWER_STATICS.map((name) => {
          const [object, property] = name.split(".");
          return { object, property, message: "Safari 15.4 lacks it." };
        }),
      ],
      // Part of ES2022, but in Safari only since 16.4.
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-class-static-block": "error",
      // Newer than ES2022, but in Safari 15.4.
      "es-x/no-array-prototype-findlast-findlastindex": "off",
    },
  },
  ...boundaries,
];
