# foxprint's messages, where the studio says them otherwise than the commands: it has fields, not YAML and options.
# Each key is a message as the commands give it. {gap} stands for any text, {n} and {n2} for numbers, and a gap that
# ends in _ is reworded in turn, by `parts` too. A message with no wording after it is left out.

texts:
  # Underlines and clues
  '{category_} needs {n} underlined word, found {n2}': 'underline one word here, not {n2}'
  '{category_} needs {n} underlined words, found {n2}': 'underline {n} words here, not {n2}'
  '{category_} needs no underlines, found {n}': this kind of card has no underlines
  '{category_} needs 1 underlined word, found 0': no word is underlined yet
  '{category_} needs 2 underlined words, found 0': no words are underlined yet
  '{category_} needs 2 underlined words, found 1': a second word must be underlined
  mark a word like _this_:
  mark two words like _this_:
  mark another word like _this_:
  'take the `_` marks off {count}': click an underlined word to take its line off
  'put `_` on both sides of the word, like _this_; write `__` for a plain underscore': delete the `_`, and click the word to underline it
  'try `{text}`':
  'replace one; if they are different idioms, add `ignore: [similar-phrase]` to the card': replace one, unless they are different idioms
  'the usual wording is `{usual}`; if yours is meant, add `ignore: [garbled-phrase]` to the card': 'the usual wording is `{usual}`'
  '{verb} another word, or add `ignore: [second-answer]` to the card': underline another word
  'replace it, or add `ignore: [unfit-phrase]` to the card': replace it, unless it suits your table
  'write `phrase_language: {code}` into {rest}': change the language of the phrases in the settings
  '{category_} needs {n} cards, found {n2}': '{category_} needs {n} cards, and has {n2}'
  '{verb} {count}, or change `cards_per_category`': '{verb} {count}, or change the cards in each category in the settings'
  'put a card file into its cards/ folder, or use `foxprint add` or `foxprint import`': add a card, or paste a list

  # Type
  'this text is too long for its place on the card, even at the smallest size, {n} pt': this text is too long for the card
  '`{word}` is too wide for its place on the card, even at the smallest size, {n} pt': '`{word}` is too wide for the card'
  'use a shorter word, split it with a hyphen, or give its text `hyphenate: true` in the layout': use a shorter word, or split it with a hyphen
  'remove or replace that character, or add a font that has it to `fallback_fonts` in deck.yaml': remove or replace that character

  # Settings and the referee
  'give three values, like [1, 1, 2]': give three values, like 1, 1, 2
  'set `figures` to {n}, or lower `players`': 'give it {n} figures, or fewer players'
  'the track has {n} {category_} {spaces}, but no card is of that category': 'the track has {n} {spaces} for {category_}, but there is no such card'
  'add {category_} cards, or take the category off the track': 'add cards for {category_}, or take it off the track'
  'the {category_} pile of {n} lacks {count}: it runs out in {n2} % of simulated games with {n3} players': '{category_} lacks {count}: it runs out in {n2} % of games with {n3} players'
  '{category_} has {count}, but no space on the track': '{category_} has {count}, but no space on the track'
  'add `{category}` to the track': give it a space
  'add at least {count}, or shorten the track with `rules.spaces`': 'add at least {count}, or shorten the track'
  'add some with `foxprint add`': add a card, or paste a list
  'add a suit or ranks, or set `hand` to {n} or less': 'add a suit or ranks, or deal hands of {n} or less'
  'write a table that fits `hand`': remove the row, or deal larger hands
  'raise `target`, or give fewer points in the table': raise the points that end the game, or give fewer in the table
  'add `text: …` that says what the card does': write what the card does
  'add `name: …` and `text: …`': give it a name and a text of its own
  'add `name: ""` and `text: ""`': empty its name and its text
  'if the text describes one of the six abilities, name it in `ability`; else try it at the table': if the text describes one of the six abilities, choose that; else try it at the table

  # Lists
  this is a document, and compose reads plain text and spreadsheets: this is a document, not a spreadsheet
  copy the list from it, with its numbers and headings, and save that as a .txt file: copy the list from it, and paste it here
  'add `--category painting` or `--category tongue-twister`, which take any phrase{rest}': under More, also tick painting or tongue twisters, which take any phrase
  'The deck''s `rules.track` has no space for {categories_}: add some.': 'The track has no space for {categories_}. Add one in the settings.'
  'With {count} the game is short: `foxprint suggest` names more phrases.': 'With {count} the game is short. A card’s Suggest button names more phrases.'
  'add {count} to the list, and compose it again': 'add {count} to the list'
  'The sheet `{name}` is left out; --sheet names the ones to read.': 'The sheet `{name}` is left out.'
  '{columns}. --column says otherwise, like --column meaning=C.': '{columns}.'
  'The sheet lacks {count} of the deck: {ids}. {rest}': 'The sheet lacks {count} of the deck, which it keeps: {ids}.'
  'The meanings stay off the cards, since one is too long for them {rest}': The meanings stay off the cards, since one is too long for them. Shorten it, then switch them on in the settings.
  'Set `title:` and `language:` in {rest}':
  'the list looks {found}, but the phrases of {deck} are {own}: name a new deck for it, {rest}': 'the list looks {found}, but this deck’s phrases are {own}: start a new deck for it'
  compose list.txt: add a list

  # Printing
  '{deck}: {small} is too small for {files}, so print {them} on {paper}. For other paper, {rest}': '{small} is too small for {files}, so print {them} on {paper}.'
  This is only a draft. For the finished cards and all other files, build without --draft.: This is only a draft, with each faulty card marked.
  'a card of {size} doesn''t fit on {paper} with {rest}': 'a card of {size} doesn’t fit on {paper}: choose a larger paper, or a smaller gap and bleed'
  '--back-offset moves the backs of {deck} {n} mm off the paper: {rest}': 'the backs are moved {n} mm off the paper'
  '{deck}: of components.pdf, print {sheets_} one-sided on card.': 'Of the box, board and pieces, print {sheets_} one-sided on card.'
  '{deck}: of components.pdf, print {sheets_} one-sided on card, and {test_} on both sides of one sheet {rest}': 'Of the box, board and pieces, print {sheets_} one-sided on card. To see whether your printer lines up fronts and backs, print {test_} on both sides of one sheet.'
  '{deck}: of components.pdf, print pages 1–2 on both sides of one sheet {rest}': 'To see whether your printer lines up fronts and backs, print components.pdf on both sides of one sheet.'
  '{deck}: --back-offset moves the backs into the margin, to {n} mm {rest}': 'The backs are moved to {n} mm from the paper’s edge. Check that your printer reaches that far.'
  '{deck} still has {count}, printed with your own. To be rid of {rest}':
  '{path} is from an earlier build: don''t print it again.':
  '{deck}: no rule sheet to print, since deck.yaml names no `rule_sheet`.': This deck has no rule sheet.
  '{deck}: no glossary to print, since it has no phrase with a `meaning`.': There is no glossary, since no phrase has a meaning.
  '{deck}: its layouts have no `ink_saver` version, so the cards are in full colour.': These cards have no version that saves ink, so they are in full colour.
  'The deck is {size}, but foxprint''s preset has no such size for {shop}, so these are laid out for {other}. Choose another with --size: {rest}': 'foxprint knows no cards of {size} at {shop}, so these are laid out for {other}.'

parts:
  stolen-word: “Stolen Word”
  two-words: “Two Words”
  other-words: “Other Words”
  language-school: “Language School”
  painting: “Painting Phrases”
  tongue-twister: “Tongue Twister”

rules: {}
