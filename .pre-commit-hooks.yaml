- id: foxprint-lint
  name: foxprint lint
  description: Checks each deck that holds a changed file.
  entry: foxprint lint --skip-other-files
  language: python
  files: (?i)\.(ya?ml|json|md|markdown|txt|svgz?|png|jpe?g|webp|[to]t[fc]|woff2?)$
  # Otherwise one deck's files would be spread over several runs, and each would report the whole deck.
  require_serial: true
