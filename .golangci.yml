version: "2"

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    # The layers of docs/architecture.md. Outside internal/, no third-party module.
    depguard:
      rules:
        words:
          list-mode: strict
          files:
            - "${base-path}/parlor.go"
            - "${base-path}/internal/message/**"
            - "${base-path}/internal/typed/**"
            - "!$test"
          allow:
            - $gostd
            - github.com/parlor/parlor/internal/message
        leaves:
          list-mode: strict
          files:
            - "${base-path}/internal/coach/*.go"
            - "${base-path}/internal/fitting/**"
            - "${base-path}/internal/promise/**"
            - "${base-path}/internal/qr/**"
            - "${base-path}/internal/release/**"
            - "!$test"
          allow:
            - $gostd
            - github.com/boombuler/barcode
        blackjack:
          list-mode: strict
          files:
            - "${base-path}/blackjack/**"
            - "${base-path}/internal/blackjack/**"
            - "!$test"
          allow:
            - $gostd
            - github.com/parlor/parlor/internal/message
            - github.com/parlor/parlor/internal/typed
            - github.com/parlor/parlor/blackjack
            - github.com/parlor/parlor/internal/blackjack
        riichi:
          list-mode: strict
          files:
            - "${base-path}/riichi/**"
            - "${base-path}/internal/riichi/**"
            - "!$test"
          allow:
            - $gostd
            - github.com/parlor/parlor/internal/message
            - github.com/parlor/parlor/internal/typed
            - github.com/parlor/parlor/riichi
            - github.com/parlor/parlor/internal/riichi
        blackjack-coach:
          list-mode: strict
          files:
            - "${base-path}/internal/coach/blackjackcoach/**"
            - "!$test"
          allow:
            - $gostd
            - github.com/parlor/parlor/internal/message
            - github.com/parlor/parlor/internal/typed
            - github.com/parlor/parlor/blackjack
            - github.com/parlor/parlor/internal/coach$
        riichi-coach:
          list-mode: strict
          files:
            - "${base-path}/internal/coach/riichicoach/**"
            - "!$test"
          allow:
            - $gostd
            - github.com/parlor/parlor/internal/message
            - github.com/parlor/parlor/internal/typed
            - github.com/parlor/parlor/riichi
            - github.com/parlor/parlor/internal/riichi
            - github.com/parlor/parlor/internal/coach$
            - github.com/parlor/parlor/internal/coach/riichicoach
            - github.com/parlor/parlor/internal/fitting
        bots:
          list-mode: strict
          files:
            - "${base-path}/internal/bots/**"
            - "!$test"
          allow:
            - $gostd
            - github.com/parlor/parlor/internal/message
            - github.com/parlor/parlor/internal/typed
            - github.com/parlor/parlor/riichi
            - github.com/parlor/parlor/internal/coach/riichicoach
            - github.com/parlor/parlor/internal/bots$
        match:
          list-mode: strict
          files:
            - "${base-path}/internal/match/**"
            - "!$test"
          allow:
            - $gostd
            - golang.org/x/sys/unix
            - github.com/parlor/parlor/riichi
            - github.com/parlor/parlor/internal/bots$
        table:
          list-mode: strict
          files:
            - "${base-path}/internal/table/**"
          allow:
            - $gostd
            - github.com/parlor/parlor/internal/message
            - github.com/parlor/parlor/internal/typed
        store:
          list-mode: strict
          files:
            - "${base-path}/internal/store/**"
            - "!$test"
          allow:
            - $gostd
            - modernc.org/sqlite
            - github.com/pressly/goose/v3
            - golang.org/x/text/unicode/norm
            - github.com/parlor/parlor/internal/message
            - github.com/parlor/parlor/internal/store$
            - github.com/parlor/parlor/internal/typed
        history:
          list-mode: strict
          files:
            - "${base-path}/internal/history/**"
            - "!$test"
          allow:
            - $gostd
            - github.com/parlor/parlor/internal/message
            - github.com/parlor/parlor/internal/typed
            - github.com/parlor/parlor/blackjack
            - github.com/parlor/parlor/riichi
        drill:
          list-mode: strict
          files:
            - "${base-path}/internal/drill/**"
            - "!$test"
          allow:
            - $gostd
            - github.com/parlor/parlor/internal/message
            - github.com/parlor/parlor/internal/typed
            - github.com/parlor/parlor/blackjack
            - github.com/parlor/parlor/riichi
            - github.com/parlor/parlor/internal/coach
            - github.com/parlor/parlor/internal/bots$
            - github.com/parlor/parlor/internal/games
            - github.com/parlor/parlor/internal/history
            - github.com/parlor/parlor/internal/drill
        games:
          list-mode: strict
          files:
            - "${base-path}/internal/games/**"
            - "!$test"
          allow:
            - $gostd
            - github.com/parlor/parlor/internal/message
            - github.com/parlor/parlor/internal/typed
            - github.com/parlor/parlor/blackjack
            - github.com/parlor/parlor/riichi
            - github.com/parlor/parlor/internal/coach
            - github.com/parlor/parlor/internal/history
            - github.com/parlor/parlor/internal/table
            - github.com/parlor/parlor/internal/blackjack
        app:
          list-mode: lax
          files:
            - "${base-path}/internal/app/**"
            - "${base-path}/internal/locale/**"
            - "${base-path}/internal/textfile/**"
          deny:
            - { pkg: github.com/parlor/parlor/internal/web, desc: front ends import the app }
            - { pkg: github.com/parlor/parlor/internal/cli, desc: front ends import the app }
            - { pkg: github.com/parlor/parlor/internal/tui, desc: front ends import the app }
            - { pkg: github.com/parlor/parlor/internal/ink, desc: front ends import the app }
        terminal:
          list-mode: lax
          files:
            - "${base-path}/internal/ink/**"
            - "${base-path}/internal/tui/**"
          deny:
            - { pkg: github.com/parlor/parlor/internal/cli, desc: the command line wires up the screens }
            - { pkg: github.com/parlor/parlor/internal/web, desc: front ends meet only in the app }
            - { pkg: github.com/parlor/parlor/internal/textfile, desc: only commands open files }
        web:
          list-mode: lax
          files:
            - "${base-path}/internal/web/**"
          deny:
            - { pkg: github.com/parlor/parlor/internal/cli, desc: the command line wires up the server }
            - { pkg: github.com/parlor/parlor/internal/textfile, desc: no request may name a file }
    errcheck:
      # Commands write through a buffer and check the error once, when they flush it.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    misspell:
      ignore-rules: [analyse, analyses, catalogue]
    nolintlint:
      require-explanation: true
      require-specific: true

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/parlor/parlor]
