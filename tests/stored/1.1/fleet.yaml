format: 1
boxes:
  - name: foyer
    host: ops@foyer.example
    groups: [quiet]
    settings: {game: {round_seconds: 30}}
  - name: attic
    host: ops@attic.example
    groups: [quiet]
    settings: {sound: {volume: 10}}
  - annex
groups:
  quiet:
    settings: {sound: {volume: 25}}
