# What one click writes, for the messages whose help names it. `said` is looked for in a message and its help.
# `new` takes the place of `old` in the field's text, or of all of it. With `marked`, underlined words stay so.
- {said: '\ntry `(?P<new>.+)`$'}
- {said: 'the usual wording is `(?P<new>.+)`; if yours', marked: true}
- {said: '^only `(?P<part>.+)` of `(?P<word>.+)` is underlined', old: '{word}', new: '_{word}_', plain: true}
- {said: '^one underline holds.*like _(?P<word>.+)_$', old: '{word}', new: '_{word}_', plain: true}
- {said: 'needs no underlines', old: '', new: '', plain: true}
- {said: '^`(?P<old>.+)` would print just like that\n(?:for the icon, )?write `(?P<new>.+)`$'}
- {said: '^the font .* lacks `(?P<old>.+?)` \(', new: ''}
- {said: '\ndid you mean `(?P<new>[^`]+)`\?$'}
- {said: 'runs backwards\nwrite (?P<new>\d+-\d+)$'}
- {said: '\nset `figures` to (?P<new>\d+),', only: figures}
