texts: {}
rules: {}
