too-narrow:
  ids: [economy/broken, economy/mended]
  targets: [{platform: amd}]
  outcome: build-error
  symptoms: [{message: too narrow}]
  cause: It is made so.
