# goreleaser release --snapshot --clean writes the archives to dist/.
version: 2
project_name: drl

before:
  hooks:
    - mkdir -p build/man build/completions
    - sh -c '.ci/notices > build/THIRD-PARTY-NOTICES.txt'
    - sh -c 'go run ./internal/tools/export/prebuild > web/engine.zip'
    - go run -tags man ./cmd/drl man build/man
    - sh -c 'for shell in bash zsh fish powershell; do go run ./cmd/drl completion $shell > build/completions/drl.$shell || exit; done'

builds:
  - main: ./cmd/drl
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    tags: [prebuilt] # carries the engine of a page, so that drl export needs no Go
    ldflags: ["-s -w -X main.release={{ .Version }}"]

archives:
  - wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - docs/*
      - { src: build/THIRD-PARTY-NOTICES.txt, strip_parent: true }
      - { src: build/man/*, dst: man }
      - { src: build/completions/*, dst: completions }

changelog:
  disable: true

release:
  disable: true
