// .ci/lint-web copies this beside the packages that it installs. The browsers are those of .ci/browserslist.
export default {
  extends: "stylelint-config-recommended",
  plugins: ["stylelint-browser-compat"],
  rules: {
    "no-descending-specificity": null,
    "plugin/browser-compat": [true, { allow: { prefix: true, partialImplementation: true } }],
    // The plugin knows properties and keywords, but not these uses of them, which older iPhones drop.
    "property-disallowed-list": ["align-content"],
    "declaration-property-value-disallowed-list": { "/^overflow/": ["/clip/"] },
    "declaration-property-value-allowed-list": { "text-decoration": ["none", "underline", "line-through"] },
  },
};
