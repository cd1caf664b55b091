version: "2"

run:
  allow-parallel-runners: true
  build-tags: [man]

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - errorlint
    - misspell
    - nolintlint
    - revive
    - unconvert
  settings:
    misspell:
      # The scripting API spells these so.
      ignore-rules: [ressurect, sharpnel, immidate, shrinked]
    revive:
      rules:
        - name: exported
          arguments: [disableStutteringCheck]
        - name: package-comments
        - name: error-return
        - name: indent-error-flow
        - name: receiver-naming
    staticcheck:
      # Quick fixes are matters of taste; revive sees to comments.
      checks: [all, "-QF*", -ST1000, -ST1003, -ST1020, -ST1021, -ST1022]
  exclusions:
    presets: [std-error-handling]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
